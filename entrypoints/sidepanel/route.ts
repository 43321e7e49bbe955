import { useEffect, useState } from "preact/hooks";
import type { Evidence } from "@/lib/store/statements";

export type Route =
  | { view: "threads" | "terminal" | "settings" }
  | { view: "thread"; id: string }
  /** A container, by its source and its own id, opened at an event. */
  | ({ view: "chat" } & Evidence);

export const threadLink = (id: string): string => `#thread/${id}`;

export const chatLink = ({ source, container, id }: Evidence): string =>
  `#chat/${[source, container, id].map(encodeURIComponent).join("/")}`;

function currentRoute(): Route {
  const [view, first = "", container = "", id = ""] = location.hash.slice(1).split("/").map(decodeURIComponent);
  if (view === "thread") return { view, id: first };
  if (view === "chat") return { view, source: first, container, id };
  return { view: view === "terminal" || view === "settings" ? view : "threads" };
}

export function useRoute(): Route {
  const [route, setRoute] = useState(currentRoute);
  useEffect(() => addEventListener("hashchange", () => setRoute(currentRoute())), []);
  return route;
}
