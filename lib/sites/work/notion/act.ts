import { letters } from "../../../text/fold";
import { plain } from "../../../text/sentences";
import { holderOf, pieceIn } from "./holders";
import type { Intent } from "./intent";
import { idOf, LAYOUT } from "./layout";
import { claim } from "./owners";
import { isStillOpen, type Pane } from "./pane";
import type { Piece } from "./piece";
import { selectedParts } from "./selection";

/** What one act did to one piece. */
export interface Step {
  before: Piece;
  after: Piece;
}

const emptied = (piece: Piece): Piece => ({ ...piece, text: "", markdown: "", isChecked: undefined });
const lettersOf = ({ text }: Piece): string => letters(plain(text));

/** One key, paste or click, and the changes that it can account for. */
export class Act {
  #steps = new Map<Element, Step>();
  /** All the text that the act had to hand, of which any block that it makes must consist. */
  readonly #material: string;

  constructor(
    readonly pane: Pane,
    readonly intent: Intent,
    holders: Element[],
  ) {
    for (const holder of holders.filter((one) => claim(pane.id, one))) {
      const piece = pieceIn(holder, pane);
      this.#steps.set(holder, { before: piece, after: piece });
    }
    const makesBlocks = intent.effect === "paste" || intent.effect === "rearrange";
    const held = makesBlocks ? [...this.#steps.values()].map(({ before }) => lettersOf(before)) : [];
    this.#material = letters(plain(intent.brought ?? "")) + held.join("");
  }

  get steps(): Step[] {
    return [...this.#steps.values()].filter(
      ({ before, after }) => before.markdown !== after.markdown || before.isChecked !== after.isChecked,
    );
  }

  settle(records: MutationRecord[] = []): void {
    if (!isStillOpen(this.pane)) return;
    for (const [holder, step] of [...this.#steps]) {
      const mounted = mountedAs(holder, this.pane);
      if (mounted) this.#change(step, pieceIn(mounted, this.pane));
      else if (step.after.text && this.intent.effect !== "tick") this.#remove(step);
    }
    if (this.#material) for (const block of addedBlocks(records)) this.#adopt(block);
  }

  #change(step: Step, now: Piece): void {
    const { before, after } = step;
    if (now.key !== before.key) return;
    const { effect } = this.intent;
    const isSameText = lettersOf(now) === lettersOf(after);
    // An act changes a text once. Notion may then turn its marks into formatting; other words are a collaborator's.
    const mayChangeText =
      effect === "tick"
        ? now.isByLine
        : after.text === before.text && (effect !== "erase" || lettersOf(now).length <= lettersOf(before).length);
    if (!isSameText && !mayChangeText) return;
    const isChecked = effect === "tick" || effect === "undo" ? now.isChecked : before.isChecked;
    step.after = { ...now, isChecked };
  }

  #remove(step: Step): void {
    const { text } = step.after;
    step.after = emptied(step.after);
    // Backspace at the start of a block joins its text to the block above.
    const [caret] = selectedParts();
    const holder = caret && holderOf(caret, this.pane);
    if (!holder || this.#steps.has(holder)) return;
    const after = pieceIn(holder, this.pane);
    if (!after.text.endsWith(text)) return;
    const before = { ...after, text: after.text.slice(0, -text.length), markdown: "" };
    this.#steps = new Map([[holder, { before, after }], ...this.#steps]);
  }

  #adopt(block: Element): void {
    if (!this.pane.root.contains(block) || holderOf(block, this.pane) !== block) return;
    const after = pieceIn(block, this.pane);
    const words = lettersOf(after);
    const isKnown = [...this.#steps.values()].some(({ before }) => before.key === after.key);
    if (!isKnown && words && this.#material.includes(words) && this.#followsOwn(block) && claim(this.pane.id, block))
      this.#steps.set(block, { before: emptied(after), after });
  }

  /** Blocks above the act's own mount because of scrolling. */
  #followsOwn(block: Element): boolean {
    const [first] = this.#steps.keys();
    return !first?.isConnected || Boolean(first.compareDocumentPosition(block) & Node.DOCUMENT_POSITION_FOLLOWING);
  }
}

/** A block gets a new element when its type or its depth changes. */
function mountedAs(holder: Element, pane: Pane): Element | undefined {
  if (holder.isConnected) return holder;
  const id = idOf(holder);
  if (!id) return holder;
  return pane.root.querySelector(`${LAYOUT.block}[data-block-id="${CSS.escape(id)}"]`) ?? undefined;
}

const addedBlocks = (records: MutationRecord[]): Element[] =>
  records
    .flatMap((record) => [...record.addedNodes])
    .filter((node) => node instanceof Element)
    .flatMap((node) => [...(node.matches(LAYOUT.block) ? [node] : []), ...node.querySelectorAll(LAYOUT.block)]);
