import { db } from "../../store/database";
import type { Memory } from "../../store/memories";
import type { Writing } from "../../store/writings";
import { hash } from "../../text/hash";
import type { Brief } from "./brief";

const idOf = (memories: readonly Memory[]): string =>
  hash(memories.map(({ id, stance }) => `${id} ${stance}`).sort(), 16);

export const writingOn = (memories: readonly Memory[]): Promise<Writing | undefined> => db.writings.get(idOf(memories));

/** Runs inside `write`. */
export async function keepWriting({ memories, article }: Brief, writing: Writing): Promise<void> {
  const cites = article.sources.map(({ event }) => event);
  // Anything may have been forgotten while the model was at work.
  if ((await db.events.bulkGet(cites)).every(Boolean)) await db.writings.put({ ...writing, id: idOf(memories), cites });
}

/** Deletes every writing, and gives them. Runs inside `write`. */
export async function takeWritings(): Promise<Writing[]> {
  const all = await db.writings.toArray();
  await db.writings.clear();
  return all;
}
