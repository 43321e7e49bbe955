import { useEffect, useState } from "preact/hooks";
import type { Evidence } from "@/lib/store/statements";
import { MOUNT } from "@/lib/vfs/mount";

const PLAIN_VIEWS = ["threads", "search", "ask", "crystals", "terminal", "settings"] as const;

export type Route =
  | { view: (typeof PLAIN_VIEWS)[number] }
  | { view: "crystal"; id: string }
  /** `focus` names the node to start from. */
  | { view: "graph"; focus?: string }
  /** A file or folder, by its absolute path. */
  | { view: "files"; path: string }
  | { view: "thread"; id: string }
  /** The record of pastes, or one thread's part of it. */
  | { view: "pastes"; thread?: string }
  /** A container, by its source and its own id, opened at an event. */
  | ({ view: "chat" } & Evidence);

export const threadLink = (id: string): string => `#thread/${id}`;

export const crystalLink = (id: string): string => `#crystal/${id}`;

export const pastesLink = (thread?: string): string => (thread ? `#pastes/${thread}` : "#pastes");

export const graphLink = (kind: "thread" | "crystal", id: string): string => `#graph/${kind}:${id}`;

export const chatLink = ({ source, container, id }: Evidence): string =>
  `#chat/${[source, container, id].map(encodeURIComponent).join("/")}`;

export const fileLink = (path: string): string => `#files/${encodeURIComponent(path)}`;

function currentRoute(): Route {
  const [view, first = "", container = "", id = ""] = location.hash.slice(1).split("/").map(decodeURIComponent);
  if (view === "thread" || view === "crystal") return { view, id: first };
  if (view === "chat") return { view, source: first, container, id };
  if (view === "graph") return { view, focus: first || undefined };
  if (view === "pastes") return { view, thread: first || undefined };
  if (view === "files") return { view, path: first || MOUNT };
  return { view: PLAIN_VIEWS.find((name) => name === view) ?? "threads" };
}

interface Step {
  link: string;
  view: Route["view"];
}

/** The way from a destination to the view that is open. A side panel has no Back button of the browser's. */
const trail: Step[] = [];

let hasReturned = false;

function arrive(): Route {
  const route = currentRoute();
  const link = location.hash || "#threads";
  const returnedTo = link.includes("/") ? trail.findIndex((step) => step.link === link) : 0;
  hasReturned = trail[returnedTo]?.link === link;
  if (returnedTo >= 0) trail.length = returnedTo;
  trail.push({ link, view: route.view });
  return route;
}

export const openedFrom = (): Step | undefined => trail.at(-2);

/** Whether the open view was reached by going back along the trail. */
export const isReturn = (): boolean => hasReturned;

/** Where Back leads: to the view that this one was opened from, if it is one of `views`. */
export function wayBack(views: readonly Route["view"][], otherwise: string): string {
  const from = openedFrom();
  return from && views.includes(from.view) ? from.link : otherwise;
}

export function useRoute(): Route {
  const [route, setRoute] = useState(arrive);
  useEffect(() => addEventListener("hashchange", () => setRoute(arrive())), []);
  return route;
}
