import { release } from "./owners";
import { type Piece, sentencesIn, wording } from "./piece";
import type { Scanned } from "./scanner";
import { ownWordings } from "./written";

/** Nothing new has mounted for this long: the page has loaded, or the scrolling has stopped. */
const STILL_MS = 3000;
/** A collaborator's pause is taken for the end of what they are writing only after this long. */
const FINISHED_MS = 8000;

/** What has been read of one page, gathered by block id. A block that unmounts stays. */
export class Reading {
  /** Only ever added to. */
  readonly blocks = new Set<string>();
  readonly #waiting = new Map<string, Scanned>();
  readonly #seen = new Map<string, Piece>();
  readonly #reported = new Map<string, Piece>();
  /** Pieces that replaced the whole body at once: a jump in a long page, or the next page arriving early. */
  #doubtful: string[] = [];
  #hasBody = false;
  #grewAt = 0;

  constructor(private readonly pageId: string) {}

  add(scanned: Scanned[], now: number): void {
    const body = scanned.map(({ piece }) => piece.key).filter((key) => !key.startsWith(this.pageId));
    const isNew = (key: string): boolean => !this.#seen.has(key);
    if (body.some(isNew)) this.#doubtful = this.#hasBody && body.every(isNew) ? body : [];
    this.#hasBody ||= body.length > 0;
    for (const { piece, changedAt } of scanned) {
      const last = this.#seen.get(piece.key);
      if (last?.markdown === piece.markdown) continue;
      if (!last) this.#grewAt = now;
      this.#seen.set(piece.key, piece);
      this.#waiting.set(piece.key, { piece, changedAt: last?.text ? now : changedAt });
    }
  }

  /** The pane has gone on to another page. */
  dropDoubtful(): void {
    for (const key of this.#doubtful.splice(0)) {
      if (!this.#waiting.delete(key)) continue;
      this.#seen.delete(key);
      release(key);
    }
  }

  dropWaiting(): void {
    for (const key of this.#waiting.keys()) this.#seen.delete(key);
    this.#waiting.clear();
  }

  /** Moves what is finished into `blocks`, and says how long it is until more may be. */
  report(now: number, isLeaving: boolean): number {
    const untilStill = this.#grewAt + STILL_MS - now;
    if (untilStill > 0 && !isLeaving) return untilStill;
    let wait = Infinity;
    for (const [key, { piece, changedAt = -Infinity }] of this.#waiting) {
      const untilFinished = changedAt + FINISHED_MS - now;
      if (untilFinished > 0) {
        wait = Math.min(wait, untilFinished);
        continue;
      }
      const markdown = this.#byOthers(piece);
      if (markdown) this.blocks.add(markdown);
      this.#reported.set(key, piece);
      this.#waiting.delete(key);
    }
    return wait;
  }

  /** Of a piece that the user has written in, only the sentences that are neither theirs nor read already. */
  #byOthers(piece: Piece): string {
    const own = ownWordings(this.pageId, piece);
    if (!own) return piece.markdown;
    const last = this.#reported.get(piece.key);
    const read = new Set(last && sentencesIn(last).map(wording));
    const all = sentencesIn(piece);
    const rest = all.filter((sentence) => !own.has(wording(sentence)) && !read.has(wording(sentence)));
    return rest.length === all.length ? piece.markdown : rest.length ? piece.only(rest) : "";
  }
}
