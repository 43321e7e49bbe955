import { countTokens as count } from "gpt-tokenizer/encoding/o200k_base";

/**
 * What a context makes of a passage.
 * - `adopted`, `blocking`: it says that this is the user's decision or plan, or their blocker, now.
 * - `dismissed`: it says that this was ruled out, is over, or was only suggested.
 * - `recorded`: it says only that this was said or done.
 */
export type Mark = "adopted" | "blocking" | "dismissed" | "recorded";

export interface Passage {
  text: string;
  mark: Mark;
}

/** What a method hands to an AI. */
export interface Context {
  text: string;
  /** The text without headings, titles and speakers' names. */
  passages: Passage[];
}

export const NO_CONTEXT: Context = { text: "", passages: [] };

/** A chat about language models may spell a special token. It is counted as text. */
const AS_TEXT = { disallowedSpecial: new Set<string>() };

export const countTokens = (text: string): number => count(text, AS_TEXT);

/** Sentences and lines, which give the text again when they are joined. */
export const piecesOf = (text: string): string[] => text.split(/(?<=[.!?] |[。！？\n])(?<!\n\d\. )(?!\n)/);
