import { because } from "../causes";
import { UNDECODABLE } from "../decode";
import type { Input, Refusal } from "../format";

/** In a prompt or a reply the bracket would be escaped. */
export const CARD_START = /(?=<div\s{1,40}class=["']?outer-cell)/;
const LONGEST_START = 64;
const LONGEST_CARD = 16 * 1024 * 1024;

type Card = { where: string; html: string } | Refusal;

/** The file's rows, each as markup, so that a file of one line is never held whole. */
export async function* cards(input: Input): AsyncGenerator<Card> {
  let [card, tail, count] = ["", "", 0];
  const finished = (html: string): Card[] => {
    const where = `row ${count}`;
    if (!count++) return [];
    if (html.includes(UNDECODABLE)) return [{ where, cause: because("notUtf8") }];
    return [html.length > LONGEST_CARD ? { where, cause: because("rowTooLong") } : { where, html }];
  };
  for await (const piece of input.text()) {
    // The character put in front lets a card that starts the piece be split off too.
    const [first = "", ...starts] = ` ${tail}${piece}`.split(CARD_START);
    let open = first.slice(1);
    for (const start of starts) {
      yield* finished(card + open);
      [card, open] = ["", start];
    }
    // The next start may be cut in two. The first character is kept back from it, so that none is found twice.
    const cut = Math.max(starts.length ? 1 : 0, open.length - LONGEST_START);
    if (card.length <= LONGEST_CARD) card += open.slice(0, cut);
    tail = open.slice(cut);
  }
  const isWhole = /mdl-typography--caption|<\/body>|<\/div>\s{0,40}<\/div>/.test(card + tail);
  yield* count && !isWhole ? [{ where: `row ${count}`, cause: because("fileCutShort") }] : finished(card + tail);
}
