import { groupBy } from "@/lib/events/group-by";
import type { Link } from "../data/graph";
import { areasFor } from "./areas";
import { type Box, boundsOf, nearestClear, overlap, type Size } from "./boxes";
import { ZOOM } from "./camera";
import { type Body, bodyOf, simulate } from "./simulate";
import { tangleOf } from "./tangle";

export type Places = ReadonlyMap<string, Box>;

/** Forces settle in whatever tangle they start near, so the best of several starts in each area is kept. */
const STARTS = 3;
/** What a pixel by which new nodes overflow the view costs, in pixels of link. */
const OVERFLOW_COST = 6;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/** The placed node with the most of these links. */
function anchorOf(links: readonly Link[], placed: Places): Box | undefined {
  const ends = links.flatMap(({ from, to }) => placed.get(from) ?? placed.get(to) ?? []);
  return [...groupBy(ends, (box) => box)].sort(([, a], [, b]) => b.length - a.length)[0]?.[0];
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
    const [x, y] = [area.x + radius * Math.cos(angle), area.y + radius * Math.sin(angle)];
    return bodyOf(id, { x, y, width, height }, true);
  });
  const linked = new Set(links.flatMap(({ from, to }) => [from, to]));
  const fixed = [...placed]
    .filter(([id, box]) => linked.has(id) || overlap(box, area))
    .map(([id, box]) => bodyOf(id, box, false));
  simulate([...fixed, ...bodies], links, area);

  // The forces leave few overlaps, but promise none. Nodes that are clear already are not disturbed for the rest.
  const isCrowded = (body: Body): number => Number(bodies.some((other) => other !== body && overlap(body, other)));
  const places = new Map(placed);
  for (const { id, x, y, width, height } of bodies.toSorted((a, b) => isCrowded(a) - isCrowded(b)))
    places.set(id, nearestClear({ x, y, width, height }, [...places.values()], area.width / area.height));
  return places;
}

/** A place for every node, no two overlapping. Those in `before` stay, unless a label has grown into a neighbour. */
export function layOut(sizes: ReadonlyMap<string, Size>, links: readonly Link[], before: Places, view: Size): Places {
  const placed = new Map<string, Box>();
  const known = [...sizes].flatMap(([id, { width, height }]) => {
    const old = before.get(id);
    return old
      ? [{ id, box: { x: old.x, y: old.y, width, height }, hasGrown: width > old.width || height > old.height }]
      : [];
  });
  for (const { id, box, hasGrown } of known) if (!hasGrown) placed.set(id, box);
  for (const { id, box, hasGrown } of known) if (hasGrown) placed.set(id, nearestClear(box, [...placed.values()]));

  const fresh = new Map([...sizes].filter(([id]) => !placed.has(id)));
  if (!fresh.size) return placed;
  const theirs = links.filter(({ from, to }) => fresh.has(from) || fresh.has(to));
  const [anchor, boxes] = [anchorOf(theirs, placed), [...placed.values()]];
  function costOf(places: Places): number {
    const { width, height } = boundsOf(
      [...places].flatMap(([id, box]) => (fresh.has(id) || box === anchor ? box : [])),
    );
    const overflow = Math.max(0, width * ZOOM.readable - view.width, height * ZOOM.readable - view.height);
    return tangleOf(places, theirs) + OVERFLOW_COST * overflow;
  }
  return areasFor([...fresh.values()], anchor ?? boundsOf(boxes), boxes, view)
    .flatMap((area, index) =>
      Array.from({ length: STARTS }, (_, start) => arrange(fresh, theirs, placed, area, index * STARTS + start)),
    )
    .map((places) => ({ places, cost: costOf(places) }))
    .reduce((best, one) => (one.cost < best.cost ? one : best)).places;
}
