import { db, present } from "@/lib/store/database";
import type { Memory } from "@/lib/store/memories";
import { entitiesOf } from "./entities";
import { bareSourceId, type GraphNode, inTurns, type NodeOf, nodeId } from "./graph";

/** A thread's memories are chosen from this many of its events, the last stored. */
const EVENTS_READ = 400;

const memoryId = (id: string): string => nodeId("memory", id);

const worth = ({ replacedBy, stance, confidence }: Memory): number =>
  (replacedBy ? -2 : 0) + (stance === "decision" ? 1 : 0) + confidence;

async function crystalsCiting(events: number[]): Promise<string[]> {
  const wanted = new Set(events);
  // The index also has the sources of a proposal that has not been accepted.
  return (await db.crystals.where("events").anyOf(events).distinct().toArray())
    .filter(({ sources }) => sources.some(({ event }) => wanted.has(event)))
    .sort((a, b) => b.at - a.at)
    .map(({ id }) => nodeId("crystal", id));
}

async function aroundThread({ thread }: NodeOf<"thread">): Promise<string[]> {
  const events = await db.placements.where({ thread: thread.id }).primaryKeys();
  const memories = await db.memories.where("event").anyOf(events.slice(-EVENTS_READ)).toArray();
  return inTurns([
    await crystalsCiting(events),
    memories.sort((a, b) => worth(b) - worth(a) || b.at - a.at).map(({ id }) => memoryId(id)),
    entitiesOf(thread).map(({ name }) => nodeId("entity", name)),
  ]);
}

async function aroundEntity({ name }: NodeOf<"entity">): Promise<string[]> {
  // Keys alone, since a thread's row is large and an entity can be in thousands.
  const holders = new Set(await db.threads.where({ keys: name }).primaryKeys());
  const byTime = await db.threads.orderBy("lastAt").primaryKeys();
  return byTime
    .reverse()
    .filter((id) => holders.has(id))
    .map((id) => nodeId("thread", id));
}

/** A memory of every source, then those that made the crystal stale, then the sources' other memories. */
async function aroundCrystal({ crystal }: NodeOf<"crystal">): Promise<string[]> {
  const cited = crystal.sources.flatMap(({ memories }) => memories);
  const stored = new Set(await db.memories.where("id").anyOf(cited).primaryKeys());
  const sources = crystal.sources.map(({ event, memories }) => {
    const kept = memories.filter((id) => stored.has(id));
    return kept.length ? kept.map(memoryId) : [bareSourceId(crystal, event)];
  });
  const doubting = present(crystal.doubts.map(({ event }) => event));
  const later = new Set(await db.memories.where("event").anyOf(doubting).primaryKeys());
  const causes = (await db.edges.where("to").anyOf(cited).toArray()).filter(({ from }) => later.has(from));
  return inTurns(sources).toSpliced(sources.length, 0, ...causes.map(({ from }) => memoryId(from)));
}

async function aroundMemory({ memory, thread }: NodeOf<"memory">): Promise<string[]> {
  const later = await db.edges.where({ to: memory.id }).toArray();
  const earlier = await db.edges.where({ from: memory.id }).toArray();
  return [
    ...inTurns([later.map(({ from }) => from), earlier.map(({ to }) => to)]).map(memoryId),
    ...(await crystalsCiting([memory.event])),
    ...(thread ? [nodeId("thread", thread)] : []),
  ];
}

/** The ids of what a node expands to, the most telling first. */
export async function neighboursOf(node: GraphNode): Promise<string[]> {
  if (node.kind === "thread") return aroundThread(node);
  if (node.kind === "entity") return aroundEntity(node);
  if (node.kind === "crystal") return aroundCrystal(node);
  return node.kind === "memory" ? aroundMemory(node) : [];
}
