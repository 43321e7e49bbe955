import type { LoggedEvent } from "../../events/event";
import { withoutSources } from "../citations";
import { revised } from "../crystals";
import { db } from "../database";
import { runsOf } from "../key-runs";
import { type Memory, memoryPrefix } from "../memories";

/** The ids of a run of events' memories are one range, and a range is one request. */
async function takeMemories([first, last]: [number, number]): Promise<Memory[]> {
  const [from, to] = [memoryPrefix(first), memoryPrefix(last + 1)];
  const memories = await db.memories.where(":id").between(from, to).toArray();
  if (!memories.length) return [];
  const edges = await Promise.all(["from", "to"].map((end) => db.edges.where(end).between(from, to).primaryKeys()));
  await Promise.all([db.memories.where(":id").between(from, to).delete(), db.edges.bulkDelete(edges.flat())]);
  return memories;
}

/**
 * Takes events that are being removed out of memories, edges and crystals. An unreviewed crystal goes, and may form
 * again from what is left. A reviewed one loses what it had from them, and is flagged. Runs inside `write`.
 */
export async function releaseKnowledge(keys: number[]): Promise<void> {
  const [gone, memories] = [new Set(keys), (await Promise.all(runsOf(keys).map(takeMemories))).flat()];
  await db.writings.where("cites").anyOf(keys).delete();

  for (const crystal of await db.crystals.where("events").anyOf(keys).distinct().toArray()) {
    const quotes = memories.flatMap(({ event, text }) => (crystal.events.includes(event) ? [text] : []));
    const rest = withoutSources(crystal, gone, quotes);
    const isUntouched = rest.sources.length === crystal.sources.length;
    const doubts = crystal.doubts.filter(({ kind, event }) => kind !== "forgotten" && !gone.has(event ?? -1));
    if (isUntouched) await db.crystals.put(revised({ ...crystal, doubts, proposal: undefined }));
    else if (crystal.status === "unreviewed" || !rest.sources.length) await db.crystals.delete(crystal.id);
    else
      await db.crystals.put(
        revised({ ...crystal, ...rest, doubts: [...doubts, { kind: "forgotten" }], proposal: undefined }),
      );
  }
}

/** A decision that took up an AI's option holds the words of the reply. It is distilled again without them. */
export async function releaseQuoters(rest: readonly LoggedEvent[], gone: ReadonlySet<number>): Promise<void> {
  const own = rest.flatMap(({ key, actor }) => (actor === "user" ? [key] : []));
  const memories = await db.memories.where("event").anyOf(own).toArray();
  const quoters = [...new Set(memories.flatMap(({ event, quotes }) => (gone.has(quotes ?? -1) ? [event] : [])))];
  if (!quoters.length) return;
  await releaseKnowledge(quoters);
  await db.distillations.where("event").anyOf(quoters).modify({ basis: "" });
}
