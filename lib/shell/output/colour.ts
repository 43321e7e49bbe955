import { visible } from "../../text/visible";
import { MEMORY } from "../options";
import { sizeInWords } from "./cut";

/** SGR parameters, after GNU's defaults. These are the only control sequences that a terminal is ever sent. */
const STYLES = {
  folder: "1;34",
  link: "1;36",
  match: "1;31",
  path: "35",
  number: "32",
  separator: "36",
  heading: "1",
  hunk: "36",
  removed: "31",
  added: "32",
  key: "1;34",
  string: "32",
  null: "2",
};

export type Style = keyof typeof STYLES;

export interface Span {
  start: number;
  end: number;
  style: Style;
}

/** More than a terminal shows. */
const MOST_COLOURED = 1024 * 1024;
/** A string that is built by adding small pieces one by one takes many times its size. */
const MOST_PIECES = 4096;

/** A command's output. Its colours are kept beside the text, so no pipe, file or variable can receive or forge one. */
export class StyledText {
  length = 0;
  readonly spans: Span[] = [];
  private joined = "";
  private pieces: string[] = [];

  constructor(readonly isColoured: boolean) {}

  get text(): string {
    this.join();
    return this.joined;
  }

  private join(): void {
    this.joined += this.pieces.join("");
    this.pieces = [];
  }

  add(text: string, style?: Style): this {
    const start = this.length;
    if (start + text.length > MEMORY.textBytes) throw new RangeError(`output is over ${sizeInWords(MEMORY.textBytes)}`);
    this.length += text.length;
    if (style && text && this.isColoured && start < MOST_COLOURED) this.spans.push({ start, end: this.length, style });
    if (this.pieces.push(text) > MOST_PIECES) this.join();
    return this;
  }
}

/** Where the styled outputs of a script's commands stand in all that it printed. */
export function spansIn(stdout: string, outputs: readonly StyledText[]): Span[] {
  let from = 0;
  return outputs.flatMap(({ text, spans }) => {
    const at = stdout.indexOf(text, from);
    if (at < 0) return [];
    from = at + text.length;
    return spans.map(({ start, end, style }) => ({ start: at + start, end: at + end, style }));
  });
}

/** Text for a terminal. All of it goes through `visible`, and every sequence comes from `STYLES`. */
export function forTerminal(text: string, spans: readonly Span[]): string {
  let [shown, from] = ["", 0];
  for (const { start, end, style } of spans) {
    if (start >= text.length) break;
    shown += `${visible(text.slice(from, start))}\x1b[${STYLES[style]}m${visible(text.slice(start, end))}\x1b[0m`;
    from = end;
  }
  return shown + visible(text.slice(from));
}
