import { db } from "@/lib/store/database";
import { type Graph, type GraphNode, MOST_NODES, nodeId, PAGE } from "./graph";
import { linksAmong } from "./links";
import { neighboursOf } from "./neighbours";
import { readNodes } from "./read-nodes";
import { recentWork } from "./start";

/** What the user has asked to see. It holds only ids, so what is forgotten leaves the graph by itself. */
export interface Exploration {
  /** How many nodes of recent work to start from. With 0 there are only the kept ones. */
  room: number;
  /** Shown whether or not they are recent. */
  kept: readonly string[];
  /** How many pages of its neighbours each node shows, in the order of their expansion. */
  expanded: ReadonlyMap<string, number>;
}

/** A crystal opens to all its sources at once, unless they are very many. */
const firstPageOf = (node: GraphNode): number =>
  node.kind === "crystal" ? Math.min(2 * PAGE, node.crystal.sources.length + node.crystal.doubts.length) : PAGE;

export async function readGraph({ room, kept, expanded }: Exploration): Promise<Graph> {
  const shown = new Map<string, GraphNode>();
  let isFull = false;
  function show(nodes: readonly GraphNode[]): void {
    for (const node of nodes) {
      if (shown.size < MOST_NODES) shown.set(node.id, node);
      isFull ||= !shown.has(node.id);
    }
  }
  if (room) show(await recentWork(room));
  show(await readNodes(kept));
  const roots = [...shown.keys()];

  const waiting = new Map(expanded);
  for (;;) {
    const next = [...waiting].find(([id]) => shown.has(id));
    const node = next && shown.get(next[0]);
    if (!node) break;
    waiting.delete(node.id);
    const fresh = [...new Set(await neighboursOf(node))].filter((id) => !shown.has(id));
    const paged = firstPageOf(node) + (next[1] - 1) * PAGE;
    // "More" would take the place of the one node that it hides.
    const most = fresh.length === paged + 1 ? fresh.length : paged;
    show(await readNodes(fresh.slice(0, most)));
    if (fresh.length > most) show([{ id: nodeId("more", node.id), kind: "more", label: "", of: node.id }]);
  }

  const nodes = [...shown.values()];
  const memories = nodes.flatMap((node) => (node.kind === "memory" ? [node.memory.id] : []));
  const edges = await db.edges.where("from").anyOf(memories).toArray();
  return { nodes, links: linksAmong(nodes, edges), roots, isFull };
}
