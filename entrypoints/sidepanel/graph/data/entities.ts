import { groupBy } from "@/lib/events/group-by";
import type { Thread } from "@/lib/store/rows";
import { entityIn } from "@/lib/threads/profiles/thread-profile";
import { inTurns } from "./graph";

/** A thread's main entities, the most mentioned first. Only these are indexed, and so lead back to it. */
export const entitiesOf = ({ keys, profile }: Thread): { name: string; count: number }[] =>
  keys
    .flatMap((name) => {
      const count = entityIn(profile, name)?.count;
      return count ? [{ name, count }] : [];
    })
    .sort((a, b) => b.count - a.count);

/** Entities that join threads which nothing else joins yet; then, while there is room, each thread's own. */
export function connectingEntities(threads: readonly Thread[], most: number): string[] {
  const mentions = threads.flatMap((thread) => entitiesOf(thread).map((entity) => ({ ...entity, thread: thread.id })));
  const shared = [...groupBy(mentions, ({ name }) => name)]
    .map(([name, all]) => {
      const [, second = 0] = all.map(({ count }) => count).sort((a, b) => b - a);
      // A tie is as strong as its weaker end, and an entity that every thread has says little about any two.
      return { name, holders: all.map(({ thread }) => thread), strength: Math.log1p(second) / all.length };
    })
    .filter(({ holders }) => holders.length > 1)
    .sort((a, b) => b.strength - a.strength);

  const chosen: typeof shared = [];
  for (const entity of shared)
    if (!chosen.some(({ holders }) => entity.holders.every((thread) => holders.includes(thread)))) chosen.push(entity);

  const isOwn = (name: string): boolean => !shared.some((entity) => entity.name === name);
  const own = threads.map((thread) =>
    entitiesOf(thread)
      .filter(({ name }) => isOwn(name))
      .slice(0, 3),
  );
  return [...chosen, ...inTurns(own)].slice(0, most).map(({ name }) => name);
}
