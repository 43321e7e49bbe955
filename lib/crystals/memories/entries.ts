import type { LoggedEvent } from "../../events/event";
import { db, present } from "../../store/database";
import { getRuns } from "../../store/key-runs";
import type { Draft } from "../draft";

/** An event that is to be distilled, with what is stored about it. */
export interface Entry {
  event: LoggedEvent;
  /** The message that it answers. */
  parent?: LoggedEvent;
  thread: string;
  vector?: Int8Array;
}

const parentKey = ({ kind, parent, key }: LoggedEvent): number | undefined =>
  kind !== "message" ? undefined : typeof parent === "number" ? parent : key - 1;

/** Reads a step's events at once, by key. One that was forgotten or has no thread is left out. */
export async function entriesOf(keys: readonly number[], draft: Draft): Promise<Map<number, Entry>> {
  const [events, placements, vectors] = await Promise.all([
    getRuns(db.events, keys),
    getRuns(db.placements, keys),
    draft.vectors(keys),
  ]);
  const earlier = present(present(events).map(parentKey)).filter((key) => !keys.includes(key));
  const [parents] = await Promise.all([getRuns(db.events, earlier), draft.distillations([...keys, ...earlier])]);
  const known = new Map(present([...events, ...parents]).map((event) => [event.key, event]));
  const entries = new Map<number, Entry>();
  for (const [at, event] of events.entries()) {
    const thread = placements[at]?.thread;
    if (!event || thread === undefined) continue;
    const before = known.get(parentKey(event) ?? -1);
    const parent = before?.container === event.container ? before : undefined;
    entries.set(event.key, { event, parent, thread, vector: vectors[at] });
  }
  return entries;
}
