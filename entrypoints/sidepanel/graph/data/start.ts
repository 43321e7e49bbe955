import { db } from "@/lib/store/database";
import { latestThreads } from "@/lib/threads/lookup";
import { connectingEntities } from "./entities";
import { type GraphNode, type NodeOf, nodeId } from "./graph";
import { crystalNode, readNodes, threadNode } from "./read-nodes";

/** The most of the room that each kind may take. Entities get what is left. */
const SHARE = { threads: 0.4, crystals: 0.25 };
const CRYSTALS_READ = 40;

/** The latest work, its crystals and the entities that connect it: at most `room` nodes. */
export async function recentWork(room: number): Promise<GraphNode[]> {
  const mostThreads = Math.floor(room * SHARE.threads);
  const work = await latestThreads(mostThreads, ({ isOneOff }) => !isOneOff);
  const threads = work.length ? work : await latestThreads(mostThreads);

  const latest = await db.crystals.orderBy("at").reverse().limit(CRYSTALS_READ).toArray();
  const rank = (node: NodeOf<"crystal">): number =>
    (threads.some(({ id }) => node.threads.includes(id)) ? 0 : 1) + (node.crystal.status === "dismissed" ? 2 : 0);
  const crystals = (await Promise.all(latest.map(crystalNode)))
    .sort((a, b) => rank(a) - rank(b))
    .slice(0, Math.floor(room * SHARE.crystals));

  const names = connectingEntities(threads, room - threads.length - crystals.length);
  return [...threads.map(threadNode), ...crystals, ...(await readNodes(names.map((name) => nodeId("entity", name))))];
}
