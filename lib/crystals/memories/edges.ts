import type { Edge, Memory } from "../../store/memories";
import { teaches } from "../cluster";
import { LIMITS } from "../limits";
import { claimOf } from "../relate/claim";
import { relate } from "../relate/relate";
import { affinity, byTime, likenessOf, type Source } from "../source";
import { highest, overlap, type Rarity, type Topic, topicOf } from "../topic";

const topics = new WeakMap<Memory, Topic>();

function topicOfMemory(memory: Memory, rarity: Rarity): Topic {
  const topic = topics.get(memory) ?? topicOf([memory.text], rarity);
  topics.set(memory, topic);
  return topic;
}

/** "We got rid of it last week" tells of a decision, though the thread's state lists none. */
const settles = ({ stance, by, text }: Memory): boolean =>
  stance === "decision" || (by === "user" && claimOf(text).givenUp.length > 0);

/** The affinity that an edge of this source needs. */
export const barFor = (source: Source): number =>
  teaches(source) ? LIMITS.linked : source.memories.some(settles) ? LIMITS.decisionLinked : LIMITS.remarkLinked;

/** The closest memories of two events on one topic, typed. If `relate` finds no more in them, the later adds to the earlier. */
function edgesBetween(a: Source, b: Source, rarity: Rarity): Edge[] {
  const [earlier, later] = byTime(a, b) < 0 ? [a, b] : [b, a];
  const withTopics = ({ memories }: Source) => memories.map((one) => ({ one, topic: topicOfMemory(one, rarity) }));
  const olds = withTopics(earlier);
  const pairs = withTopics(later).flatMap((from) =>
    olds.map((to): [Memory, Memory, number] => [from.one, to.one, overlap(from.topic, to.topic)]),
  );
  const closest = highest(pairs, ([, , shared]) => shared, LIMITS.pairsPerLink);
  const edges = closest.flatMap(([from, to, shared], rank): Edge[] => {
    const type = shared || !rank ? relate(to, from, likenessOf(a, b)) : undefined;
    return type ? [{ from: from.id, to: to.id, type }] : [];
  });
  const [from, to] = closest[0] ?? [];
  const isNews = !edges.length && a.container !== b.container;
  return isNews && from && to ? [{ from: from.id, to: to.id, type: "enriches" }] : edges;
}

/** The edges between an event's memories and those of the candidates on its topic. `kin` are related whatever their rank. */
export function edgesOf(source: Source, candidates: readonly Source[], kin: readonly number[], rarity: Rarity): Edge[] {
  const least = barFor(source);
  const close = highest(
    candidates.filter((other) => {
      const closeness = affinity(source, other);
      return other.event !== source.event && closeness >= least && closeness >= barFor(other);
    }),
    (other) => affinity(source, other),
  );
  const linked = new Set([
    ...close.filter(({ container }) => container !== source.container).slice(0, LIMITS.linksPerEvent),
    ...close.filter(({ container }) => container === source.container).slice(0, LIMITS.linksInChat),
    ...close.filter(({ event }) => kin.includes(event)),
  ]);
  return [...linked].flatMap((other) => edgesBetween(source, other, rarity));
}
