import { oneLine } from "../../../text/fold";
import type { Step } from "./act";
import { type Piece, sentencesIn, wording } from "./piece";

interface Change {
  first: Piece;
  last: Piece;
  added: string[];
  removed: string[];
}

/** Takes out of each list the sentences that are in the other. */
function cancel(added: string[], removed: string[]): void {
  if (!added.length || !removed.length) return;
  const wordings = removed.map(wording);
  for (let index = added.length - 1; index >= 0; index--) {
    const twin = wordings.lastIndexOf(wording(added[index] ?? ""));
    if (twin < 0) continue;
    added.splice(index, 1);
    removed.splice(twin, 1);
    wordings.splice(twin, 1);
  }
}

function linesOf({ first, last, added, removed }: Change): string[] {
  const isTicked = first.isChecked !== undefined && last.isChecked !== undefined && first.isChecked !== last.isChecked;
  const isWhole = isTicked || added.length >= sentencesIn(last).length;
  const said = isWhole ? last.markdown : added.length ? last.only(added) : "";
  const gone = removed.length ? `> ${added.length ? "was" : "removed"}: ${oneLine(removed.join(" "))}` : "";
  return [said, gone].filter(Boolean);
}

/** The user's steps in one page, from one pause to the next. Whatever changed between two steps is somebody else's. */
export class Burst {
  readonly #runs = new Map<string, Step[]>();
  /** Cut or joined by the user: no edit, and nothing new to read either. */
  readonly #moved: string[] = [];

  add(steps: Step[]): void {
    // Splitting or joining blocks that were there already says nothing, though it makes new sentences.
    const whole = (side: keyof Step): string => wording(steps.map((step) => step[side].text).join(""));
    const isMove =
      steps.length > 1 && whole("before") === whole("after") && !steps.some(({ before }) => this.#runs.has(before.key));
    if (isMove) {
      const made = steps.flatMap(({ after }) => sentencesIn(after));
      cancel(
        made,
        steps.flatMap(({ before }) => sentencesIn(before)),
      );
      this.#moved.push(...made);
    }
    for (const { before, after } of steps) {
      const runs = this.#runs.get(before.key) ?? [];
      const last = runs.at(-1);
      if (last?.after.text === before.text && last.after.isChecked === before.isChecked) last.after = after;
      else runs.push({ before: isMove ? after : before, after });
      this.#runs.set(before.key, runs);
    }
  }

  /** Follows an undo, which may reach pieces that the caret is not in. `now` gives nothing for one that is gone. */
  forgetUndone(now: (key: string) => Piece | undefined): void {
    for (const [key, [first]] of this.#runs) {
      const piece = now(key);
      const isAsBefore =
        (piece?.text ?? "") === first?.before.text && (!piece?.text || piece.isChecked === first.before.isChecked);
      if (isAsBefore) this.#runs.delete(key);
    }
  }

  /** What changed, as Markdown, with the key of the first piece that did and the sentences that the user wrote. */
  describe(): { text: string; key?: string; sentences: string[] } {
    const changes = [...this.#runs.values()].flatMap((runs): Change[] => {
      const [first, last] = [runs[0]?.before, runs.at(-1)?.after];
      const added = runs.flatMap(({ after }) => sentencesIn(after));
      const removed = runs.flatMap(({ before }) => sentencesIn(before));
      cancel(added, removed);
      if (!first || !last) return [];
      // What a menu took away again, such as a slash command, was never meant to stay.
      const kept = wording(last.text);
      return [{ first, last, removed, added: added.filter((sentence) => kept.includes(wording(sentence))) }];
    });
    // A sentence that moved to another block is not new.
    const losers = changes.filter(({ removed }) => removed.length);
    for (const { added } of changes) for (const { removed } of losers) cancel(added, removed);
    return {
      text: changes.flatMap(linesOf).join("\n\n"),
      key: changes.find((change) => linesOf(change).length)?.last.key,
      sentences: [...changes.flatMap(({ added }) => added), ...this.#moved],
    };
  }
}
