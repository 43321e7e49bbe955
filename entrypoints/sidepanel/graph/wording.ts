import { groupBy } from "@/lib/events/group-by";
import { sourceName } from "@/lib/sites/registry";
import { isStale } from "@/lib/store/crystals";
import { clip } from "@/lib/text/fold";
import { t } from "@/lib/ui/translate";
import type { GraphNode } from "./data/graph";
import type { Connection } from "./data/links";

const SPOKEN = { name: 160, neighbour: 60, neighbours: 4 };

/** What a node's shape, colour and marks say, in words. */
export function traitsOf(node: GraphNode): string[] {
  const traits = [t(`graphKind_${node.kind}`)];
  if (node.kind === "crystal") traits.push(t(`crystalIs_${node.crystal.status}`));
  if (node.kind === "crystal" && isStale(node.crystal)) traits.push(t("crystalIs_stale"));
  if (node.kind === "memory") traits.push(sourceName(node.memory.source));
  if (node.kind === "memory" && node.memory.replacedBy) traits.push(t("graphReplaced"));
  return traits;
}

export const nameOf = (node: GraphNode): string =>
  node.kind === "more" ? t("graphKind_more") : `${traitsOf(node).join(", ")}: ${clip(node.label, SPOKEN.name)}`;

export const byRelation = (connections: readonly Connection[]): [relation: string, Connection[]][] => [
  ...groupBy(connections, ({ type, direction }) => t(`graphLink_${type}_${direction}`)),
];

export const describe = (connections: readonly Connection[]): string =>
  byRelation(connections)
    .map(([relation, all]) => {
      const named = all.slice(0, SPOKEN.neighbours).map(({ other }) => clip(other.label, SPOKEN.neighbour));
      const rest = all.length > named.length ? [t("graphOthers", all.length - named.length)] : [];
      return `${relation}: ${[...named, ...rest].join("; ")}`;
    })
    .join(". ");
