import type { Graph } from "./graph";
import type { Exploration } from "./read-graph";

export const keeping = (exploration: Exploration, id: string): Exploration => ({
  ...exploration,
  kept: [...new Set([...exploration.kept, id])],
});

/** Expands a node, or collapses it. What had been expanded among nodes that are gone is dropped. */
export function toggling(exploration: Exploration, id: string, graph: Graph): Exploration {
  const expanded = new Map([...exploration.expanded].filter(([one]) => graph.nodes.some((node) => node.id === one)));
  if (!expanded.delete(id)) expanded.set(id, 1);
  // Newer work must not push out what the user is looking into.
  return { ...(graph.roots.includes(id) ? keeping(exploration, id) : exploration), expanded };
}

export const withMore = (exploration: Exploration, id: string): Exploration => ({
  ...exploration,
  expanded: new Map(exploration.expanded).set(id, (exploration.expanded.get(id) ?? 0) + 1),
});
