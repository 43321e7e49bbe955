import type { Crystal } from "@/lib/store/crystals";
import type { EdgeType, Memory } from "@/lib/store/memories";
import type { Thread } from "@/lib/store/rows";

export type GraphNode = { id: string; label: string } & (
  | { kind: "thread"; thread: Thread }
  | { kind: "entity"; name: string }
  /** `threads` hold its sources. */
  | { kind: "crystal"; crystal: Crystal; threads: string[] }
  | { kind: "memory"; memory: Memory; thread?: string }
  /** Stands for the neighbours that the expanded node `of` has left out. */
  | { kind: "more"; of: string }
);

export type NodeOf<Kind extends GraphNode["kind"]> = Extract<GraphNode, { kind: Kind }>;

/** `source` is a CRYSTALLIZED_FROM edge. A thread `holds` memories, and the sources that a crystal `draws` on. */
export type LinkType = EdgeType | "source" | "mentions" | "holds" | "draws" | "more";

export interface Link {
  from: string;
  to: string;
  type: LinkType;
  /** Other links say as much, so it is drawn only while one of its ends is selected. */
  isImplied?: boolean;
}

export interface Graph {
  nodes: GraphNode[];
  links: Link[];
  /** The nodes that are there without any expansion. */
  roots: string[];
  /** Something was left out to stay within `MOST_NODES`. */
  isFull: boolean;
}

export const MOST_NODES = 120;
/** How many nodes an expansion adds, and each "More" after it. */
export const PAGE = 7;

export const nodeId = (kind: GraphNode["kind"] | "source", key: string): string => `${kind}:${key}`;

/** A reviewed crystal outlasts its memories. A source that has none left is shown by what it adds. */
export const bareSourceId = (crystal: Crystal, event: number): string => nodeId("source", `${event}:${crystal.id}`);

export function splitId(id: string): [kind: string, key: string] {
  const [kind = "", ...rest] = id.split(":");
  return [kind, rest.join(":")];
}

/** The first of each list, then the second of each, and so on. */
export const inTurns = <Item>(lists: readonly (readonly Item[])[]): Item[] =>
  lists
    .flatMap((list) => list.map((item, turn) => ({ item, turn })))
    .sort((a, b) => a.turn - b.turn)
    .map(({ item }) => item);
