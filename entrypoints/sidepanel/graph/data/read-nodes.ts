import type { Crystal } from "@/lib/store/crystals";
import { db, present } from "@/lib/store/database";
import type { Memory } from "@/lib/store/memories";
import type { Thread } from "@/lib/store/rows";
import { plain } from "@/lib/text/sentences";
import { findThread } from "@/lib/threads/lookup";
import { entityIn } from "@/lib/threads/profiles/thread-profile";
import { type GraphNode, type NodeOf, nodeId, splitId } from "./graph";

export const threadNode = (thread: Thread): NodeOf<"thread"> => ({
  id: nodeId("thread", thread.id),
  kind: "thread",
  label: thread.title,
  thread,
});

export async function crystalNode(crystal: Crystal): Promise<NodeOf<"crystal">> {
  const placements = present(await db.placements.bulkGet(crystal.sources.map(({ event }) => event)));
  const threads = [...new Set(placements.map(({ thread }) => thread))];
  return { id: nodeId("crystal", crystal.id), kind: "crystal", label: crystal.title, crystal, threads };
}

async function memoryNode(id: string, memory: Memory): Promise<GraphNode> {
  const thread = (await db.placements.get(memory.event))?.thread;
  return { id, kind: "memory", label: plain(memory.text), memory, thread };
}

async function bareSource(key: string): Promise<Memory | undefined> {
  const [eventKey, crystal] = splitId(key);
  const cited = (await db.crystals.get(crystal))?.sources.find(({ event }) => event === Number(eventKey));
  const event = cited && (await db.events.get(cited.event));
  if (!event) return undefined;
  const { container, source, at, actor: by } = event;
  const text = cited.adds;
  return { id: key, event: event.key, container, source, at, by, stance: "statement", text, keys: [], confidence: 0 };
}

async function readNode(id: string): Promise<GraphNode | undefined> {
  const [kind, key] = splitId(id);
  if (kind === "thread") {
    const thread = await findThread(key);
    return thread?.title ? threadNode(thread) : undefined;
  }
  if (kind === "crystal") {
    const crystal = await db.crystals.get(key);
    return crystal && crystalNode(crystal);
  }
  if (kind === "entity") {
    const holder = await db.threads.where({ keys: key }).first();
    return holder && { id, kind, label: entityIn(holder.profile, key)?.label ?? key, name: key };
  }
  const memory = await (kind === "source" ? bareSource(key) : db.memories.get(key));
  return memory && memoryNode(id, memory);
}

/** Those that are still stored. A thread that was merged comes back as the one that it joined. */
export const readNodes = async (ids: readonly string[]): Promise<GraphNode[]> =>
  present(await Promise.all(ids.map(readNode)));
