import { groupBy } from "../../events/group-by";
import { db, present } from "../../store/database";
import type { Placement, Thread } from "../../store/rows";
import { hash } from "../../text/hash";
import { ID_LENGTH, mayJoin } from "../assignment/thread";
import { placementsOf, regroup } from "../corrections/regroup";
import { averageOf, likeness, type Vector } from "../embedder/vectors";
import { threadLog } from "../thread-log";
import { WEIGHTS } from "../weights";

/** Smaller threads say too little of themselves to take events from others, or to lose any. */
const LEAST_EVENTS = 3;
/** A chat that has drifted goes on with its new subject, unless it is this much more like the old one. */
const RETURN_MARGIN = 0.05;

/** A prompt with its replies, or any other event alone. */
interface Turn {
  placements: [Placement, ...Placement[]];
  kind: string;
  vector: Vector;
  /** How like the rest of its thread it is. */
  belonging: number;
}

async function turnsOf(thread: Thread): Promise<Turn[]> {
  const { events } = await threadLog(thread.id);
  const keys = events.map(({ key }) => key);
  const [placements, meanings] = await Promise.all([db.placements.bulkGet(keys), db.meanings.bulkGet(keys)]);
  const rows = events.flatMap((event, at) => {
    const [placement, vector] = [placements[at], meanings[at]?.vector];
    return placement && vector ? [{ event, placement, vector }] : [];
  });
  const whole = averageOf(rows.map(({ vector }) => vector));
  return [...groupBy(rows, ({ event }) => event.container).values()].flatMap((own) => {
    let count = 0;
    return [...groupBy(own, ({ event }) => (event.actor === "assistant" ? count : ++count)).values()].map((turn) => {
      const vector = averageOf(turn.map((row) => row.vector));
      const rest = rows.length - turn.length;
      return {
        placements: turn.map(({ placement }) => placement) as Turn["placements"],
        kind: turn[0]?.event.kind ?? "",
        vector,
        belonging: rest < 2 ? 1 : likeness(vector, averageOf([whole, vector], [rows.length, -turn.length])),
      };
    });
  });
}

const likenessTo = ({ vector }: Turn, thread: Thread): number => (thread.vector ? likeness(vector, thread.vector) : 0);

function strays(turns: Turn[], others: Thread[]): Placement[] {
  let away: { thread: Thread; container: string } | undefined;
  return turns.flatMap((turn): Placement[] => {
    const [first, ...replies] = turn.placements;
    if (turn.kind === "note" && first.reason === "time" && turn.belonging < WEIGHTS.foreign)
      return [{ ...first, thread: hash([first.thread, String(first.event)], ID_LENGTH), reason: "first" }];
    if (turn.kind !== "message" || first.reason !== "chat") {
      away = undefined;
      return [];
    }
    const follows =
      away?.container === first.container && likenessTo(turn, away.thread) > turn.belonging - RETURN_MARGIN;
    if (!follows) {
      const [best, second] = others.toSorted((a, b) => likenessTo(turn, b) - likenessTo(turn, a));
      const rival = Math.max(turn.belonging, second ? likenessTo(turn, second) - WEIGHTS.strayMargin / 2 : 0);
      const isPlain = best && likenessTo(turn, best) >= Math.max(WEIGHTS.strayLikeness, rival + WEIGHTS.strayMargin);
      const thread = isPlain ? best : undefined;
      away = thread && { thread, container: first.container };
    }
    const thread = away?.thread.id;
    // With the reason `meaning`, a turn is never moved a second time.
    return thread ? [{ ...first, thread, reason: "meaning" }, ...replies.map((reply) => ({ ...reply, thread }))] : [];
  });
}

export const mayHaveStrays = ({ vector, isFixed, events }: Thread): boolean =>
  vector !== undefined && !isFixed && events >= LEAST_EVENTS;

/**
 * Moves out of a thread what its meanings show to be elsewhere: the turns of a chat that drifted to other work without
 * saying so, and notes that merely came next. Returns whether it moved any.
 */
export async function moveStrays(thread: Thread, around: Thread[]): Promise<boolean> {
  const others = around.filter((other) => other !== thread && other.events >= LEAST_EVENTS && mayJoin(thread, other));
  const moved = strays(await turnsOf(thread), others);
  if (!moved.length) return false;
  const targets = present(await db.threads.bulkGet([...new Set(moved.map((placement) => placement.thread))]));
  const ids = [thread.id, ...targets.map(({ id }) => id)];
  await regroup(ids, [...(await placementsOf(ids)), ...moved]);
  return true;
}
