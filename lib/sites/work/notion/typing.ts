import { Act, type Step } from "./act";
import { holderOf } from "./holders";
import { ACT_EVENTS, type Intent, intentOf, isOnCheckbox } from "./intent";
import { elementOf, LAYOUT } from "./layout";
import { type Pane, paneOf, rootOf } from "./pane";
import { selectedParts } from "./selection";

/** A change that comes later than this after an act is not its doing. */
const JUST_AFTER_MS = 1000;

export interface TypingListener {
  /** An act has begun in this pane. */
  begin(pane: Pane): void;
  /** The changes that an act made. Those of an IME composition come only once it is confirmed. */
  done(pane: Pane, steps: Step[], intent: Intent): void;
}

/** Follows the user's acts, one at a time. It only listens. */
export class Typing {
  #act: Act | undefined;
  #timer: number | undefined;
  #composition: { leaf: Element | undefined; acts: Act[] } | undefined;
  /** A database's value is edited in a popup, outside the row that was clicked. */
  #clickedValue: Element | undefined;

  constructor(
    private readonly listener: TypingListener,
    signal: AbortSignal,
  ) {
    const on = (type: string, handle: (event: Event) => void): void =>
      addEventListener(type, (event) => event.isTrusted && handle(event), { capture: true, passive: true, signal });
    for (const type of ACT_EVENTS) on(type, (event) => this.#begin(event));
    on("input", () => this.#act?.settle());
    on("click", (event) => isOnCheckbox(event) && this.#wait());
    // Chromium ends some compositions with an event that is not marked as trusted.
    addEventListener("compositionend", () => this.#confirm(), { capture: true, passive: true, signal });
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  get isComposing(): boolean {
    return this.#composition?.leaf?.isConnected ?? false;
  }

  /** The page of the act in progress. */
  get pageId(): string | undefined {
    return this.#act?.pane.id;
  }

  notice(records: MutationRecord[]): void {
    this.#act?.settle(records);
  }

  /** Hands over the act in progress. */
  finish(): void {
    const act = this.#act;
    this.#act = undefined;
    if (!act) return;
    // A checkbox changes without any mutation.
    if (act.intent.effect === "tick") act.settle();
    if (this.#composition) this.#composition.acts.push(act);
    else this.listener.done(act.pane, act.steps, act.intent);
  }

  #confirm(): void {
    const acts = this.#composition?.acts ?? [];
    this.#composition = undefined;
    for (const act of acts) this.listener.done(act.pane, act.steps, act.intent);
    if (acts[0]) this.listener.begin(acts[0].pane);
  }

  #wait(): void {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.finish(), JUST_AFTER_MS);
  }

  #begin(event: Event): void {
    const target = elementOf(event.target);
    if (event.type === "pointerdown" && !target?.closest(LAYOUT.overlay))
      this.#clickedValue = target?.closest(LAYOUT.value) ?? undefined;
    const intent = intentOf(event);
    if (!intent || !target) return;
    this.finish();
    if (event.type === "compositionstart" || !this.isComposing) this.#confirm();
    const parts = this.#partsUnder(event, target);
    const pane = parts[0] && paneOf(parts[0]);
    if (!pane) return;
    const holders = new Set(parts.flatMap((part) => holderOf(part, pane) ?? []));
    if (!holders.size) return;
    if (event.type === "compositionstart") this.#composition = { leaf: parts[0], acts: [] };
    this.#act = new Act(pane, intent, [...holders]);
    this.#wait();
    this.listener.begin(pane);
  }

  #partsUnder(event: Event, target: Element): Element[] {
    if (isOnCheckbox(event)) return [target];
    if (rootOf(target)) return target.matches("input, textarea") ? [] : selectedParts();
    return target.closest(LAYOUT.overlay) && this.#clickedValue?.isConnected ? [this.#clickedValue] : [];
  }
}
