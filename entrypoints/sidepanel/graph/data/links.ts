import { groupBy } from "@/lib/events/group-by";
import type { Edge } from "@/lib/store/memories";
import { bareSourceId, type GraphNode, type Link, type LinkType, nodeId } from "./graph";

function linksFrom(node: GraphNode): Link[] {
  const link = (type: LinkType) => (to: string) => ({ from: node.id, to, type });
  if (node.kind === "thread") return node.thread.keys.map((name) => nodeId("entity", name)).map(link("mentions"));
  if (node.kind === "more") return [{ from: node.of, to: node.id, type: "more" }];
  if (node.kind === "memory" && node.thread)
    return [{ from: nodeId("thread", node.thread), to: node.id, type: "holds" }];
  if (node.kind !== "crystal") return [];
  const sources = node.crystal.sources.flatMap(({ event, memories }) => [
    ...memories.map((id) => nodeId("memory", id)),
    bareSourceId(node.crystal, event),
  ]);
  return [...node.threads.map((id) => nodeId("thread", id)).map(link("draws")), ...sources.map(link("source"))];
}

/** Memories on one topic nearly all enrich each other, and their crystal is linked to their thread already. */
function isImplied({ from, to, type }: Link, outOf: ReadonlyMap<string, Link[]>): boolean {
  const leads = (start: string, by: LinkType, end: string): boolean =>
    outOf.get(start)?.some((link) => link.type === by && link.to === end) ?? false;
  if (type === "holds") return [...outOf.keys()].some((id) => leads(id, "source", to) && leads(id, "draws", from));
  if (type !== "enriches" && type !== "confirms") return false;
  return outOf.get(from)?.some((step) => step.type === type && leads(step.to, type, to)) ?? false;
}

/** Every link between two of `nodes`, whichever expansion brought them. */
export function linksAmong(nodes: readonly GraphNode[], edges: readonly Edge[]): Link[] {
  const shown = new Set(nodes.map(({ id }) => id));
  const evolves = edges.map(({ from, to, type }) => ({ from: nodeId("memory", from), to: nodeId("memory", to), type }));
  const links = [...nodes.flatMap(linksFrom), ...evolves].filter(({ from, to }) => shown.has(from) && shown.has(to));
  const outOf = groupBy(links, ({ from }) => from);
  return links.map((link) => ({ ...link, isImplied: isImplied(link, outOf) }));
}

/** A link as seen from one of its ends. */
export interface Connection {
  other: GraphNode;
  type: Exclude<LinkType, "more">;
  direction: "out" | "in";
}

export function connectionsOf(id: string, { nodes, links }: { nodes: GraphNode[]; links: Link[] }): Connection[] {
  return links.flatMap(({ from, to, type }) => {
    const other = (from === id || to === id) && nodes.find((node) => node.id === (from === id ? to : from));
    return other && type !== "more" ? [{ other, type, direction: from === id ? "out" : "in" }] : [];
  });
}
