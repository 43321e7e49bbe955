import { oneLine } from "../../../text/fold";
import type { Finding, Item, Moment } from "../work-site";
import { READ_MS } from "../work-site";
import type { Step } from "./act";
import { compact } from "./address";
import { Burst } from "./burst";
import { pieceNamed, titleKey } from "./holders";
import { isStillOpen, type Pane } from "./pane";
import { wording } from "./piece";
import { Reading } from "./reading";
import type { Scanner } from "./scanner";
import { writtenIn } from "./written";

/** A pause this long ends a burst of typing. */
const QUIET_MS = 5000;

export interface Look extends Moment {
  /** Where the page is shown, if it still is. */
  pane: Pane | undefined;
  isComposing: boolean;
  scanner: Scanner;
}

/** One page during a stay: for how long it was in view, what was read of it, and what the user changed. */
export class Page {
  readonly #reading: Reading;
  readonly #edits: Item[] = [];
  #burst: Burst | undefined;
  #quietAt = 0;
  #title: string | undefined;
  /** Counted apart from the stay's own time, since a peek opens in the middle of one. */
  #viewedMs = 0;
  #shownAt: number | undefined;

  constructor(private pane: Pane) {
    this.#reading = new Reading(pane.id);
  }

  keepTyping(): void {
    this.#burst ??= new Burst();
    this.#quietAt = performance.now() + QUIET_MS;
  }

  stopTyping(): void {
    this.#quietAt = 0;
  }

  record(steps: Step[]): void {
    if (!steps.length) return;
    this.#burst ??= new Burst();
    this.#burst.add(steps);
    for (const { after } of steps) {
      writtenIn(this.pane.id).keys.add(after.key);
      if (after.key === titleKey(this.pane)) this.#title = after.text;
    }
  }

  followUndo(pane: Pane): void {
    if (isStillOpen(pane)) this.#burst?.forgetUndone((key) => pieceNamed(key, pane));
  }

  /** Brings the page up to date, and says how long it is until it should be looked at again. */
  look({ pane, scanner, isComposing, isRead, isLeaving }: Look): number {
    const now = performance.now();
    this.#viewedMs += now - (this.#shownAt ?? now);
    this.#shownAt = pane && !document.hidden ? now : undefined;
    const isOver = isLeaving || !pane;
    if (this.#burst && !isOver && (isComposing || now < this.#quietAt))
      return isComposing ? QUIET_MS : this.#quietAt - now;
    this.#endBurst();

    if (!pane) this.#reading.dropDoubtful();
    else if (!isComposing) {
      this.pane = pane;
      this.#title = oneLine(pane.title.textContent);
      this.#reading.add(scanner.scan(pane), now);
    }
    if (!isRead || this.#viewedMs < READ_MS)
      return this.#shownAt === undefined || this.#viewedMs >= READ_MS ? Infinity : READ_MS - this.#viewedMs;
    const wait = this.#reading.report(now, isOver);
    // What was being typed when the page went out of view may never have been finished.
    if (!pane) this.#reading.dropWaiting();
    return wait;
  }

  finding(): Finding {
    const blocks = [...this.#reading.blocks];
    const read: Item[] = blocks.length ? [{ kind: "page", actor: "other", blocks }] : [];
    const { id, url } = this.pane;
    return { container: id, title: this.#title || undefined, url, items: [...read, ...this.#edits] };
  }

  #endBurst(): void {
    const { text, key = "", sentences = [] } = this.#burst?.describe() ?? {};
    this.#burst = undefined;
    const { id, url } = this.pane;
    for (const sentence of sentences) writtenIn(id).wordings.add(wording(sentence));
    if (!text) return;
    const link = key.startsWith(id) ? undefined : `${url}#${compact(key)}`;
    this.#edits.push({
      kind: "page",
      actor: "user",
      isJustDone: true,
      id: `edit-${crypto.randomUUID()}`,
      idIsUnique: true,
      text,
      link,
    });
  }
}
