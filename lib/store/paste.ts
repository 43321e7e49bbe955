/** `undone` by the user, `withdrawn` by Baton, or `replaced` by another packet. */
export const PASTE_ENDS = ["undone", "withdrawn", "replaced"] as const;
export type PasteEnd = (typeof PASTE_ENDS)[number];

/** Text that Baton put into a site's composer, where the site could read it. */
export interface Paste {
  serial?: number;
  /** Made up by the page, so that a report that is sent twice is stored once. */
  id: string;
  at: number;
  source: string;
  /** The `containerName` of the chat. A temporary one has none. */
  chat?: string;
  /** Missing for a command's output. */
  packet?: { thread: string; size: "small" | "medium" | "large"; isAutomatic: boolean };
  characters: number;
  text?: string;
  /** Why there is no text. A terminal's output may quote mounted files, which are never stored. */
  lacks?: "forgotten" | "terminal";
  /** The keys of the containers whose words `text` may hold. */
  drawsOn: string[];
  end?: PasteEnd;
}
