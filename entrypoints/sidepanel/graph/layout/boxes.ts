export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** `x` and `y` are its centre. */
export type Box = Point & Size;

/** The least space between two nodes. */
export const GAP = 14;
const STEP = 8;

export const overlap = (a: Box, b: Box): boolean =>
  Math.abs(a.x - b.x) < (a.width + b.width) / 2 + GAP && Math.abs(a.y - b.y) < (a.height + b.height) / 2 + GAP;

export function boundsOf(boxes: readonly Box[]): Box {
  if (!boxes.length) return { x: 0, y: 0, width: 0, height: 0 };
  const across = boxes.flatMap(({ x, width }) => [x - width / 2, x + width / 2]);
  const down = boxes.flatMap(({ y, height }) => [y - height / 2, y + height / 2]);
  const [left, right, top, bottom] = [Math.min(...across), Math.max(...across), Math.min(...down), Math.max(...down)];
  return { x: (left + right) / 2, y: (top + bottom) / 2, width: right - left, height: bottom - top };
}

/** `box` at the nearest place that is clear of `taken`, sought in ellipses `aspect` times as wide as they are high. */
export function nearestClear(box: Box, taken: readonly Box[], aspect = 1): Box {
  const stretch = Math.sqrt(aspect);
  for (let ring = 0; ; ring++) {
    const spots = Math.max(1, Math.min(ring * 6, 72));
    for (let spot = 0; spot < spots; spot++) {
      const angle = (2 * Math.PI * spot) / spots;
      const x = Math.round(box.x + Math.cos(angle) * ring * STEP * stretch);
      const y = Math.round(box.y + (Math.sin(angle) * ring * STEP) / stretch);
      const moved = { x, y, width: box.width, height: box.height };
      if (!taken.some((other) => overlap(moved, other))) return moved;
    }
  }
}

/** Where the line from the centre of `box` towards a point leaves it. */
export function exitOf(box: Box, towards: Point): Point {
  const [dx, dy] = [towards.x - box.x, towards.y - box.y];
  const share = Math.min(1, box.width / 2 / Math.abs(dx), box.height / 2 / Math.abs(dy));
  return { x: box.x + dx * share, y: box.y + dy * share };
}

/** The box to go to with an arrow key. One straight ahead is preferred to a nearer one off to the side. */
export function nextTowards(from: Box, way: Point, boxes: ReadonlyMap<string, Box>): string | undefined {
  const ahead = [...boxes].flatMap(([id, { x, y }]) => {
    const along = (x - from.x) * way.x + (y - from.y) * way.y;
    const aside = Math.abs((x - from.x) * way.y - (y - from.y) * way.x);
    return along > 0 ? [{ id, cost: along + 2 * aside }] : [];
  });
  return ahead.sort((a, b) => a.cost - b.cost)[0]?.id;
}
