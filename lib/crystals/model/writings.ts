import type { Article } from "../../store/crystals";
import { db } from "../../store/database";
import type { Memory } from "../../store/memories";
import type { Reading } from "../../store/readings";
import { hash } from "../../text/hash";
import type { Brief } from "./brief";
import type { Retyped } from "./reply";

/** What a language model made of a crystal's memories, which may be nothing. */
export interface Writing {
  /** The model that was asked. */
  model: string;
  article?: Article;
  retyped: Retyped[];
  /** How often the request has failed, while it may yet be sent again. */
  strikes?: number;
}

/**
 * A writing is kept as a reading of no one event that cites all its sources. So it shares the life of what was paid
 * for: a rebuild keeps it, and forgetting any source deletes it.
 */
type Row = Reading & { writing?: Writing };

/** Below zero, where no event's key is. */
const keyOf = (memories: readonly Memory[]): number =>
  -1 - Number.parseInt(hash(memories.map(({ id, stance }) => `${id} ${stance}`).sort(), 10), 36);

export const writingOn = async (memories: readonly Memory[]): Promise<Writing | undefined> =>
  ((await db.readings.get(keyOf(memories))) as Row | undefined)?.writing;

/** Runs inside `write`. */
export async function keepWriting({ memories, article }: Brief, writing: Writing): Promise<void> {
  const cites = article.sources.map(({ event }) => event);
  // Anything may have been forgotten while the model was at work.
  if (!(await db.events.bulkGet(cites)).every(Boolean)) return;
  const { model } = writing;
  const row: Row = { event: keyOf(memories), container: "", cites, model, statements: [], closings: [], writing };
  await db.readings.put(row);
}

/** Deletes every writing, and gives them. Runs inside `write`. */
export async function takeWritings(): Promise<Writing[]> {
  const all = db.readings.where("event").below(0);
  const rows: Row[] = await all.toArray();
  await all.delete();
  return rows.flatMap(({ writing }) => writing ?? []);
}
