import type { Link } from "../data/graph";
import { type Box, boundsOf, nearestClear, overlap, type Size } from "./boxes";
import { type Body, simulate } from "./simulate";
import { tangleOf } from "./tangle";

export type Places = ReadonlyMap<string, Box>;

/** The space that a node needs around it for its links. */
const MARGIN = 52;
/** Forces settle in whatever tangle they start near, so the best of several starts is kept. */
const STARTS = 6;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/** A clear area for new nodes, as near as may be to the placed ones that they are linked to. */
function areaFor(fresh: ReadonlyMap<string, Size>, links: readonly Link[], placed: Places, aspect: number): Box {
  const sizes = [...fresh.values()];
  const surface = sizes.reduce((sum, { width, height }) => sum + (width + MARGIN) * (height + MARGIN), 0);
  const width = Math.max(Math.sqrt(surface * aspect), ...sizes.map((size) => size.width));
  const anchors = links.flatMap(({ from, to }) => placed.get(from) ?? placed.get(to) ?? []);
  const linksOf = (box: Box): number => anchors.filter((anchor) => anchor === box).length;
  const [{ x, y } = boundsOf([...placed.values()])] = anchors.toSorted((a, b) => linksOf(b) - linksOf(a));
  return nearestClear({ x, y, width, height: surface / width }, [...placed.values()]);
}

/** `placed`, with the fresh nodes added in `area`. Each `start` gives another arrangement. */
function arrange(
  fresh: ReadonlyMap<string, Size>,
  links: readonly Link[],
  placed: Places,
  area: Box,
  start: number,
): Places {
  const bodies = [...fresh].map(([id, { width, height }], index): Body => {
    const [radius, angle] = [20 * Math.sqrt(index), (index + 1) * GOLDEN_ANGLE * (start + 1)];
    return { id, width, height, x: area.x + radius * Math.cos(angle), y: area.y + radius * Math.sin(angle) };
  });
  const linked = new Set(links.flatMap(({ from, to }) => [from, to]));
  const fixed = [...placed].flatMap(([id, box]) => (linked.has(id) ? [{ ...box, id, fx: box.x, fy: box.y }] : []));
  simulate([...fixed, ...bodies], links, area);

  // The forces leave few overlaps, but promise none. Nodes that are clear already are not disturbed for the rest.
  const isCrowded = (body: Body): number => Number(bodies.some((other) => other !== body && overlap(body, other)));
  const places = new Map(placed);
  for (const { id, x, y, width, height } of bodies.toSorted((a, b) => isCrowded(a) - isCrowded(b)))
    places.set(id, nearestClear({ x, y, width, height }, [...places.values()], area.width / area.height));
  return places;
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
  const known = [...sizes].flatMap(([id, { width, height }]) => {
    const old = before.get(id);
    return old ? [{ id, box: { ...old, width, height }, hasGrown: width > old.width || height > old.height }] : [];
  });
  for (const { id, box, hasGrown } of known) if (!hasGrown) placed.set(id, box);
  for (const { id, box, hasGrown } of known) if (hasGrown) placed.set(id, nearestClear(box, [...placed.values()]));

  const fresh = new Map([...sizes].filter(([id]) => !placed.has(id)));
  if (!fresh.size) return placed;
  const theirs = links.filter(({ from, to }) => fresh.has(from) || fresh.has(to));
  const area = areaFor(fresh, theirs, placed, aspect);
  return Array.from({ length: STARTS }, (_, start) => arrange(fresh, theirs, placed, area, start))
    .map((places) => ({ places, tangle: tangleOf(places, theirs) }))
    .reduce((best, one) => (one.tangle < best.tangle ? one : best)).places;
}
