import type { LayoutName } from "./layouts";

const VIDEO_ID = /^[\w-]{11}$/;
const ORIGIN = "https://www.youtube.com";

/** The video that an address plays in the main player. Anywhere else, what plays is a preview or a trailer. */
export function videoAt(address: string): { id: string; layout: LayoutName } | undefined {
  if (!URL.canParse(address, ORIGIN)) return undefined;
  const { pathname, searchParams } = new URL(address, ORIGIN);
  const [, route, name] = pathname.split("/");
  const id = route === "watch" ? (searchParams.get("v") ?? name) : route === "live" || route === "shorts" ? name : "";
  return id && VIDEO_ID.test(id) ? { id, layout: route === "shorts" ? "shorts" : "watch" } : undefined;
}

export const addressOf = (id: string): string => `${ORIGIN}/watch?v=${id}`;

export const momentOf = (id: string, seconds: number): string => `${addressOf(id)}&t=${Math.floor(seconds)}s`;
