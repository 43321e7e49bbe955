import { fold } from "../../text/fold";
import { words } from "../../text/words";

/** Where a compound is cut depends on the sentence around it, so 保存先 is also known by 保存 and 存先. */
const KANJI_PAIR = /(?=(\p{Script=Han}{2}))/gu;
const HAS_KANJI = /\p{Script=Han}/u;
/** What is left over when a loanword is cut in the wrong place. */
const LONE_KANA = /^[ァ-ヶー]$/;

/** Segmenting each pair anew would take as long as segmenting the text. */
const PAIRS_KEPT = 50_000;

const pairs = new Map<string, boolean>();

function carriesMeaning(pair: string): boolean {
  if (pairs.size >= PAIRS_KEPT) pairs.clear();
  if (!pairs.has(pair)) pairs.set(pair, words(pair).length > 0);
  return pairs.get(pair) === true;
}

/** The words under which a text is found: those that carry meaning, in order, and then its other pairs of kanji. */
export function indexWords(text: string): string[] {
  const found = words(text).filter((word) => !LONE_KANA.test(word));
  if (!HAS_KANJI.test(text)) return found;
  const whole = new Set(found);
  for (const [, pair = ""] of fold(text).matchAll(KANJI_PAIR))
    if (!whole.has(pair) && carriesMeaning(pair)) found.push(pair);
  return found;
}
