import { fold } from "../text/fold";
import type { Language } from "../text/language";
import { remembered } from "../text/remembered";
import { english } from "./languages/en";
import { japanese } from "./languages/ja";
import type { Marks, Wording } from "./languages/wording";

export const WORDINGS: Record<Language, Wording> = { en: english, ja: japanese };
const ALL = Object.values(WORDINGS).map(({ marks }) => marks);

export function hasMark(mark: keyof Marks, text: string): boolean {
  const folded = fold(text);
  return ALL.some((marks) => marks[mark].test(folded));
}

export const withoutMark = (mark: "connective" | "askingTail", text: string): string =>
  ALL.reduce((rest, marks) => rest.replace(marks[mark], ""), text);

/** Whether a text is in whole sentences that would still say something in a month, to somebody who wasn't there. */
export const isLasting = remembered((text) => /[.。!！]["”」)）]?$|[ぁ-ん]$/.test(text) && !hasMark("passing", text));
