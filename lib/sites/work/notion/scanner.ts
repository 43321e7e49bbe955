import { HOLDER, holdersIn, pieceIn } from "./holders";
import { elementOf, idOf, LAYOUT } from "./layout";
import { claim } from "./owners";
import type { Pane } from "./pane";
import type { Piece } from "./piece";

export interface Scanned {
  piece: Piece;
  /** When its text last changed in place, as it does while somebody types. */
  changedAt?: number;
}

/** Reads the pieces that are mounted, converting only those that changed. */
export class Scanner {
  readonly #pieces = new WeakMap<Element, Piece>();
  readonly #changedAt = new WeakMap<Element, number>();

  notice(records: MutationRecord[]): void {
    const now = performance.now();
    for (const { target, type } of records) {
      const element = elementOf(target);
      const leaf = type === "attributes" ? undefined : element?.closest(LAYOUT.leaf);
      if (leaf) this.#changedAt.set(leaf, now);
      const nearest = element?.closest(HOLDER);
      for (let holder = nearest; holder; holder = holder.parentElement?.closest(HOLDER)) {
        this.#pieces.delete(holder);
        if (leaf && idOf(holder) === idOf(nearest ?? null)) this.#changedAt.set(holder, now);
      }
    }
  }

  scan(pane: Pane): Scanned[] {
    const found = new Map<string, Scanned>();
    for (const holder of holdersIn(pane)) {
      if (!claim(pane.id, holder)) continue;
      const piece = this.#pieces.get(holder) ?? pieceIn(holder, pane);
      if (holder !== pane.title) this.#pieces.set(holder, piece);
      // One id can be on several elements, of which one has the text.
      if (!found.get(piece.key)?.piece.text) found.set(piece.key, { piece, changedAt: this.#changedAt.get(holder) });
    }
    return [...found.values()];
  }
}
