import type { Link } from "../data/graph";
import type { Box, Point } from "./boxes";
import { hiddenShare } from "./route-link";

/** In pixels of link: what it is worth to undo a crossing, and to bring a whole link out from behind other nodes. */
const COST = { crossing: 60, hidden: 500 };

const side = (a: Point, b: Point, of: Point): number => (b.x - a.x) * (of.y - a.y) - (b.y - a.y) * (of.x - a.x);

const cross = ([a, b]: [Box, Box], [c, d]: [Box, Box]): boolean =>
  side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0;

/** How hard the links are to follow. Of two layouts, the one with less is better. */
export function tangleOf(places: ReadonlyMap<string, Box>, links: readonly Link[]): number {
  const boxes = [...places.values()];
  const lines = links.flatMap((link): [Box, Box][] => {
    const [from, to] = [places.get(link.from), places.get(link.to)];
    return from && to ? [[from, to]] : [];
  });
  return lines.reduce((sum, line, index) => {
    const [start, end] = line;
    const control = { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 };
    const others = boxes.filter((box) => box !== start && box !== end);
    const crossings = lines.slice(index + 1).filter((other) => cross(line, other)).length;
    const length = Math.hypot(end.x - start.x, end.y - start.y);
    return sum + length + COST.crossing * crossings + COST.hidden * hiddenShare({ start, control, end }, others);
  }, 0);
}
