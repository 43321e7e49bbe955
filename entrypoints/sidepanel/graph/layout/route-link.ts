import { type Box, exitOf, overlap, type Point } from "./boxes";

/** A quadratic curve from the edge of one node to the edge of another. */
export interface Curve {
  start: Point;
  control: Point;
  end: Point;
}

/** How far a link may bow to either side, the gentlest first. */
const BOWS = [0, 30, -30, 60, -60, 100, -100, 150, -150];
const SAMPLES = Array.from({ length: 15 }, (_, index) => (index + 1) / 16);

export function pointOn({ start, control, end }: Curve, share: number): Point {
  const along = (axis: keyof Point): number =>
    (1 - share) ** 2 * start[axis] + 2 * share * (1 - share) * control[axis] + share ** 2 * end[axis];
  return { x: along("x"), y: along("y") };
}

/** The curve that runs behind the fewest other nodes, where it would seem to link them. */
export function routeLink(from: Box, to: Box, boxes: readonly Box[]): Curve {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const length = Math.hypot(dx, dy);
  const others = boxes.filter((box) => box !== from && box !== to);
  let best = { hidden: Number.POSITIVE_INFINITY, curve: { start: from, control: from, end: to } as Curve };
  for (const bow of BOWS) {
    const control = { x: from.x + dx / 2 - (dy / length) * bow, y: from.y + dy / 2 + (dx / length) * bow };
    const curve = { start: exitOf(from, control, 0), control, end: exitOf(to, control, 0) };
    const hidden = SAMPLES.filter((share) => {
      const spot = { ...pointOn(curve, share), width: 0, height: 0 };
      return others.some((box) => overlap(spot, box, 4));
    }).length;
    if (hidden < best.hidden) best = { hidden, curve };
    if (!hidden) break;
  }
  return best.curve;
}
