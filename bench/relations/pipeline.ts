import { settleCrystals } from "../../lib/crystals/pipeline";
import { db } from "../../lib/store/database";
import { type EdgeType, eventOfMemory } from "../../lib/store/memories";
import { importFile } from "../../lib/threads/import/import-file";
import { installWebLocks } from "../web-locks";
import type { Case } from "./labelled";
import { type Outcome, strongest } from "./tally";

installWebLocks();

/** What the whole pipeline makes of a case's labelled relations, and the type of every edge that it finds. */
export async function throughPipeline(
  { lines, relations }: Case,
  prints = false,
): Promise<{ outcomes: Outcome[]; all: EdgeType[] }> {
  await db.delete({ disableAutoOpen: false });
  await importFile(new File([lines], "events.jsonl"));
  await settleCrystals();
  const ids = new Map((await db.events.toArray()).map(({ key, id }) => [key, id]));
  const isIn = (events: string[], memory: string): boolean => events.includes(ids.get(eventOfMemory(memory)) ?? "");
  const edges = await db.edges.toArray();
  const outcomes = relations.map(({ type, from, to }) => ({
    labelled: type,
    found: strongest(edges.filter((edge) => isIn(from, edge.from) && isIn(to, edge.to)).map((edge) => edge.type)),
  }));
  if (prints)
    for (const { from, to, type } of edges.filter(({ type }) => type === "replaces" || type === "challenges"))
      console.log(type, ...(await db.memories.bulkGet([to, from])).map((one) => `\n  ${one?.by}: ${one?.text}`));
  return { outcomes, all: edges.map(({ type }) => type) };
}
