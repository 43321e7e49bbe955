import { because, type Cause } from "./causes";
import { LIMITS } from "./limits";

const [QUOTE, BACKSLASH, OPEN_ARRAY, CLOSE_ARRAY, OPEN_OBJECT, CLOSE_OBJECT] = [0x22, 0x5c, 0x5b, 0x5d, 0x7b, 0x7d];

/** The text of an object or array, or why it was dropped, or some of the text around them. */
export type Cut = { record: string } | { cause: Cause } | { around: string };

/**
 * Cuts the objects and arrays at one depth out of streamed JSON, by brackets alone. They can then go to `JSON.parse`,
 * which is far quicker than a streaming parser, and one that is too large or too deep is passed without being held.
 */
export class JsonCutter {
  #depth = 0;
  #isInString = false;
  #isEscaped = false;
  #held = "";
  #cause?: Cause;

  constructor(readonly recordDepth: number) {}

  get isInRecord(): boolean {
    return this.#depth > this.recordDepth;
  }

  cut(piece: string): Cut[] {
    const cuts: Cut[] = [];
    let [depth, isInString, from] = [this.#depth, this.#isInString, 0];
    let at = Number(this.#isEscaped);
    for (; at < piece.length; at++) {
      const code = piece.charCodeAt(at);
      if (code === QUOTE) isInString = !isInString;
      else if (isInString) at += code === BACKSLASH ? 1 : 0;
      else if (code === OPEN_OBJECT || code === OPEN_ARRAY) {
        if (depth++ === this.recordDepth) {
          cuts.push({ around: piece.slice(from, at) });
          from = at;
        }
        if (depth > LIMITS.jsonDepth) this.#cause ??= because("tooDeep");
      } else if ((code === CLOSE_OBJECT || code === CLOSE_ARRAY) && --depth === this.recordDepth) {
        this.#hold(piece.slice(from, at + 1));
        cuts.push(this.#cause ? { cause: this.#cause } : { record: this.#held });
        [this.#held, this.#cause, from] = ["", undefined, at + 1];
      }
    }
    [this.#depth, this.#isInString, this.#isEscaped] = [depth, isInString, at > piece.length];
    if (this.isInRecord) this.#hold(piece.slice(from));
    else cuts.push({ around: piece.slice(from) });
    return cuts;
  }

  #hold(text: string): void {
    if (this.#held.length + text.length > LIMITS.recordCharacters) this.#cause ??= because("tooLong");
    this.#held = this.#cause ? "" : this.#held + text;
  }
}
