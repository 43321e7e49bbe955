import type { LoggedEvent } from "../../events/event";
import type { Boundary } from "../../store/boundaries";

// In characters. Together they are what the largest packet has over the medium one, so both always fit in it.
/** The most that stays uncovered in a compacted chat, unless its last exchange alone is longer. */
const TAIL_ROOM = 4000;
/** The least that a summary gets. A chat that fits in both needs none. */
export const SUMMARY_ROOM = 1000;

/** What a packet adds to a message: its speaker's name, and a mark on each line. */
const QUOTING = { speaker: 16, line: 2 };

const quotedLength = ({ text }: LoggedEvent): number =>
  QUOTING.speaker + text.length + QUOTING.line * text.split("\n").length;

/** How many of a branch's first messages are covered. The last of them is its boundary. */
export function coveredCount(branch: readonly LoggedEvent[], boundary: Boundary | undefined): number {
  const covered = new Set(boundary?.covered);
  return branch.findLastIndex((event) => covered.has(event.key)) + 1;
}

/** The place of the first message of the longest tail that fits. */
function startOfTail(branch: readonly LoggedEvent[], room: number): number {
  let length = 0;
  return (
    branch.findLastIndex((event) => {
      length += quotedLength(event);
      return length > room;
    }) + 1
  );
}

/** How many messages should be covered now, and never fewer than before. A reply stays with its prompt if it can. */
export function advance(branch: readonly LoggedEvent[], covered: number): number {
  if (!covered && startOfTail(branch, TAIL_ROOM + SUMMARY_ROOM) === 0) return 0;
  const fitting = startOfTail(branch, TAIL_ROOM);
  if (fitting <= covered) return covered;
  // The last exchange stays uncovered, however long it is.
  const latest = branch.length - (branch.at(-1)?.actor === "assistant" ? 2 : 1);
  const earliest = Math.min(fitting, latest);
  const prompt = branch.findIndex(({ actor }, place) => place >= earliest && place <= latest && actor !== "assistant");
  return Math.max(covered, prompt < 0 ? earliest : prompt);
}
