import type { Piece } from "./piece";

/** What the user wrote in one page. */
interface Written {
  keys: Set<string>;
  wordings: Set<string>;
}

/** By page id. It outlasts a stay, since the user comes back to a page in the same tab. */
const pages = new Map<string, Written>();

export function writtenIn(pageId: string): Written {
  const written = pages.get(pageId) ?? { keys: new Set(), wordings: new Set() };
  pages.set(pageId, written);
  return written;
}

/** The user's wordings that may be in a piece. A row or a sub-page shows what they wrote in that page itself. */
export function ownWordings(pageId: string, { key }: Piece): ReadonlySet<string> | undefined {
  const written = writtenIn(pageId);
  if (written.keys.has(key)) return written.wordings;
  return pages.get(key)?.keys.size ? pages.get(key)?.wordings : undefined;
}
