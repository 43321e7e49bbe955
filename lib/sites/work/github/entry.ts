import type { Item } from "../work-site";
import { viewer } from "./page";

/** Something that a person wrote or did, whichever markup or data showed it. */
export interface Entry {
  id: string;
  kind: "issue" | "pull_request" | "comment" | "review" | "merge" | "commit";
  author?: string;
  at?: number;
  text: string;
  /** The fragment of its address. */
  anchor?: string;
}

/** The first of each id. Pages nest elements of one id, and their data repeats what they show. */
export function distinct(entries: readonly Entry[]): Entry[] {
  const ids = new Set<string>();
  return entries.filter(({ id }) => !ids.has(id) && ids.add(id));
}

export function itemOf({ id, kind, author, at, text, anchor }: Entry, url: string): Item {
  const isOwn = author !== undefined && author.toLowerCase() === viewer();
  return {
    id,
    kind,
    actor: isOwn ? "user" : "other",
    at,
    text: isOwn || !author ? text : signed(author, text),
    link: anchor ? `${url}#${anchor}` : url,
  };
}

function signed(author: string, text: string): string {
  // A fence, heading, quote, table or list is only one at the start of a line.
  const gap = /^(?:```|#+ |[>|-] |\d+\. )/.test(text) ? "\n\n" : "";
  return `@${author.replace(/\[bot\]$/, "")}: ${gap}${text}`;
}

export const onFile = (path: string | undefined, body: string): string => (path ? `On \`${path}\`:\n\n${body}` : body);

export const mergeText = (number: number, base: string | undefined): string =>
  `Merged pull request #${number}${base ? ` into \`${base}\`` : ""}.`;
