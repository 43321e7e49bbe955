import { type Box, exitOf, type Point } from "./boxes";

/** A quadratic curve from the edge of one node to the edge of another. */
export interface Curve {
  start: Point;
  control: Point;
  end: Point;
}

/** How far a link may bow to either side. */
const BOWS = [25, -25, 50, -50, 85, -85, 130, -130];
/** For each pixel of bow, as a share of the link hidden. */
const BOW_COST = 0.001;
const CLEARANCE = { line: 4, sign: 8 };
const SAMPLES = Array.from({ length: 15 }, (_, index) => (index + 1) / 16);

function pointOn({ start, control, end }: Curve, share: number): Point {
  const along = (axis: keyof Point): number =>
    (1 - share) ** 2 * start[axis] + 2 * share * (1 - share) * control[axis] + share ** 2 * end[axis];
  return { x: along("x"), y: along("y") };
}

const isBehind = ({ x, y }: Point, boxes: readonly Box[], clearance: number): boolean =>
  boxes.some(
    (box) => Math.abs(x - box.x) < box.width / 2 + clearance && Math.abs(y - box.y) < box.height / 2 + clearance,
  );

/** How much of a curve runs behind `boxes`, where it would seem to link them. */
export const hiddenShare = (curve: Curve, boxes: readonly Box[]): number =>
  SAMPLES.filter((share) => isBehind(pointOn(curve, share), boxes, CLEARANCE.line)).length / SAMPLES.length;

/** Where a sign on the curve can be seen, as near its middle as may be. */
export const signPlaceOn = (curve: Curve, boxes: readonly Box[]): Point =>
  SAMPLES.toSorted((a, b) => Math.abs(a - 0.5) - Math.abs(b - 0.5))
    .map((share) => pointOn(curve, share))
    .find((point) => !isBehind(point, boxes, CLEARANCE.sign)) ?? pointOn(curve, 0.5);

/** A straight line, or the gentlest curve that keeps clear of the other nodes, or else the least hidden. */
export function routeLink(from: Box, to: Box, boxes: readonly Box[]): Curve {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const length = Math.hypot(dx, dy);
  const others = boxes.filter((box) => box !== from && box !== to);
  function bowed(bow: number): { curve: Curve; cost: number } {
    const control = { x: from.x + dx / 2 - (dy / length) * bow, y: from.y + dy / 2 + (dx / length) * bow };
    const curve = { start: exitOf(from, control), control, end: exitOf(to, control) };
    return { curve, cost: hiddenShare(curve, others) + Math.abs(bow) * BOW_COST };
  }
  const straight = bowed(0);
  return (straight.cost ? BOWS.map(bowed) : []).reduce((best, one) => (one.cost < best.cost ? one : best), straight)
    .curve;
}
