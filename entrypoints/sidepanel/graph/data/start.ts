import { db, present } from "@/lib/store/database";
import { latestThreads } from "@/lib/threads/lookup";
import { connectingEntities } from "./entities";
import { type GraphNode, type NodeOf, nodeId } from "./graph";
import { crystalNode, readNodes, threadNode } from "./read-nodes";

/** The most of the room that each kind may take. Entities get what is left. */
const SHARE = { threads: 0.36, crystals: 0.22 };
const CRYSTALS_READ = 40;

/** The latest work, its crystals and the entities that connect it: at most `room` nodes. */
export async function recentWork(room: number): Promise<GraphNode[]> {
  const mostThreads = Math.floor(room * SHARE.threads);
  const work = await latestThreads(mostThreads, ({ isOneOff }) => !isOneOff);
  const threads = work.length ? work : await latestThreads(mostThreads);

  const latest = await db.crystals.orderBy("at").reverse().limit(CRYSTALS_READ).toArray();
  const isOfRecentWork = (node: NodeOf<"crystal">): boolean => threads.some(({ id }) => node.threads.includes(id));
  const rank = (node: NodeOf<"crystal">): number =>
    (isOfRecentWork(node) ? 0 : 1) + (node.crystal.status === "dismissed" ? 2 : 0);
  const crystals = (await Promise.all(latest.map(crystalNode)))
    .sort((a, b) => rank(a) - rank(b))
    .slice(0, Math.floor(room * SHARE.crystals));

  // A crystal of older work brings one of its threads, so that it does not float alone.
  const homes = crystals.flatMap((node) => (isOfRecentWork(node) ? [] : node.threads.slice(0, 1)));
  const all = [...threads, ...present(await db.threads.bulkGet([...new Set(homes)]))];

  const names = connectingEntities(all, room - all.length - crystals.length);
  return [...all.map(threadNode), ...crystals, ...(await readNodes(names.map((name) => nodeId("entity", name))))];
}
