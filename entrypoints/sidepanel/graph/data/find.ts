import { db } from "@/lib/store/database";
import { fold } from "@/lib/text/fold";
import { latestThreads } from "@/lib/threads/lookup";
import type { NodeOf } from "./graph";
import { crystalNode, threadNode } from "./read-nodes";

const MOST = { crystals: 8, threads: 20 };

/** The latest crystals and threads whose titles have every word of `query`. */
export async function findByTitle(query: string): Promise<NodeOf<"crystal" | "thread">[]> {
  const words = fold(query).split(/\s+/);
  const fits = ({ title }: { title: string }): boolean => words.every((word) => fold(title).includes(word));
  const crystals = await db.crystals.orderBy("at").reverse().filter(fits).limit(MOST.crystals).toArray();
  const threads = await latestThreads(MOST.threads, fits);
  return [...(await Promise.all(crystals.map(crystalNode))), ...threads.map(threadNode)];
}
