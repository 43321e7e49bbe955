import { type Box, nearestClear, type Point, type Size } from "./boxes";

/** The space that a node needs around it for its links. */
const MARGIN = 52;
/** How much wider and higher than it must be an area gets where there is room. */
const EASE = 1.3;

function sizeFor(nodes: readonly Size[], view: Size): Size {
  const surface = nodes.reduce((sum, { width, height }) => sum + (width + MARGIN) * (height + MARGIN), 0);
  const width = Math.max(Math.sqrt((surface * view.width) / view.height), ...nodes.map((node) => node.width));
  return { width, height: surface / width };
}

/** Where to try new nodes: all around `anchor`, among the nodes there, and together in the nearest clear space. */
export function areasFor(fresh: readonly Size[], { x, y }: Point, placed: readonly Box[], view: Size): Box[] {
  const { width, height } = sizeFor(fresh, view);
  const ease = placed.length ? EASE : Math.max(1, Math.min(EASE, view.width / width));
  const around = { x, y, width: width * ease, height: height * ease };
  return [around, placed.length ? nearestClear({ x, y, width, height }, placed) : around];
}
