import type { Link } from "../data/graph";
import { type Box, boundsOf, nearestClear, overlap, type Size } from "./boxes";
import { type Body, simulate } from "./simulate";

export type Places = ReadonlyMap<string, Box>;

/** The space that a node needs around it for its links. */
const MARGIN = 40;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/** A clear area for new nodes, as near as may be to the placed ones that they are linked to. */
function areaFor(fresh: ReadonlyMap<string, Size>, links: readonly Link[], placed: Places, aspect: number): Box {
  const sizes = [...fresh.values()];
  const surface = sizes.reduce((sum, { width, height }) => sum + (width + MARGIN) * (height + MARGIN), 0);
  const width = Math.max(Math.sqrt(surface * aspect), ...sizes.map((size) => size.width));
  const anchors = links.flatMap(({ from, to }) => placed.get(fresh.has(from) ? to : fresh.has(to) ? from : "") ?? []);
  const linksOf = (box: Box): number => anchors.filter((anchor) => anchor === box).length;
  const [{ x, y } = boundsOf([...placed.values()])] = anchors.toSorted((a, b) => linksOf(b) - linksOf(a));
  return nearestClear({ x, y, width, height: surface / width }, [...placed.values()]);
}

/**
 * A place for every node, no two overlapping. Those in `before` stay, unless a label has grown into a neighbour.
 * `aspect` is the view's width over its height.
 */
export function layOut(
  sizes: ReadonlyMap<string, Size>,
  links: readonly Link[],
  before: Places,
  aspect: number,
): Places {
  const placed = new Map<string, Box>();
  const settle = (id: string, box: Box): unknown => placed.set(id, nearestClear(box, [...placed.values()], aspect));

  const known = [...sizes].flatMap(([id, { width, height }]) => {
    const old = before.get(id);
    return old ? [{ id, box: { ...old, width, height }, hasGrown: width > old.width || height > old.height }] : [];
  });
  for (const { id, box, hasGrown } of known) if (!hasGrown) placed.set(id, box);
  for (const { id, box, hasGrown } of known) if (hasGrown) settle(id, box);

  const fresh = new Map([...sizes].filter(([id]) => !placed.has(id)));
  if (!fresh.size) return placed;
  const area = areaFor(fresh, links, placed, aspect);
  const bodies = [...fresh].map(([id, { width, height }], index): Body => {
    const [radius, angle] = [20 * Math.sqrt(index), index * GOLDEN_ANGLE];
    return { id, width, height, x: area.x + radius * Math.cos(angle), y: area.y + radius * Math.sin(angle) };
  });
  const fixed = [...placed].map(([id, box]): Body => ({ ...box, id, fx: box.x, fy: box.y }));
  simulate([...fixed, ...bodies], links, area);
  // The forces leave few overlaps, but promise none. Nodes that are clear already are not disturbed for the rest.
  const isCrowded = (body: Body): number => Number(bodies.some((other) => other !== body && overlap(body, other)));
  for (const { id, x, y, width, height } of bodies.toSorted((a, b) => isCrowded(a) - isCrowded(b)))
    settle(id, { x, y, width, height });
  return placed;
}
