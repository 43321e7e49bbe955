import { Dexie } from "dexie";
import { groupBy } from "../../events/group-by";
import { db } from "../../store/database";
import { eventOfMemory } from "../../store/memories";
import { LIMITS } from "../limits";
import type { Source } from "../source";
import { highest, mainTerms } from "../topic";

/** The latest events that share its main words, and those next to it in its thread. A fixed number of index reads. */
export async function candidatesFor(
  { event, thread, topic }: Source,
  isRepeated: (term: string) => boolean,
): Promise<number[]> {
  const inThread = db.distillations.where("[knownIn+event]");
  const [before, after, ...byKey] = await Promise.all([
    inThread.between([thread, Dexie.minKey], [thread, event]).reverse().limit(LIMITS.eventsByThread).primaryKeys(),
    inThread
      .between([thread, event + 1], [thread, Dexie.maxKey])
      .limit(LIMITS.eventsByThread / 2)
      .primaryKeys(),
    ...mainTerms(topic, topic.size)
      .filter(isRepeated)
      .slice(0, LIMITS.keysAsked)
      .map(async (key) => {
        const ids = await db.memories.where("keys").equals(key).reverse().limit(LIMITS.memoriesPerKey).primaryKeys();
        return [...new Set(ids.map(eventOfMemory))];
      }),
  ]);
  const hits = [...groupBy(byKey.flat(), (key) => key)].filter(([key]) => key !== event);
  return [...highest(hits, ([, all]) => all.length, LIMITS.eventsByKey).map(([key]) => key), ...before, ...after];
}
