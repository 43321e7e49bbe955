import { forceLink, forceManyBody, forceSimulation, forceX, forceY, type SimulationNodeDatum } from "d3-force";
import { EDGE_TYPES } from "@/lib/store/memories";
import type { Link } from "../data/graph";
import { type Box, boundsOf, GAP } from "./boxes";

export type Body = Box & SimulationNodeDatum & { id: string; isFree: boolean };

/** Every body has every field from the start, which keeps the loops over them fast. */
export const bodyOf = (id: string, { x, y, width, height }: Box, isFree: boolean): Body => ({
  id,
  isFree,
  x,
  y,
  width,
  height,
  index: 0,
  vx: 0,
  vy: 0,
  fx: isFree ? null : x,
  fy: isFree ? null : y,
});

const TICKS = 100;
/** For the first ticks nodes pass through each other, or they would stay tangled as they began. */
const FREE_TICKS = 40;
/** More than `GAP`, so that links show between the nodes. */
const SPACE = GAP + 14;
const LENGTH = { link: 95, evolves: 170 };
const REPULSION = -420;
const GRAVITY = 0.09;

const isFree = (body: Body): boolean => body.isFree;

/** d3's own collision takes nodes for circles, which would waste most of a narrow panel on wide labels. */
function pushApart(bodies: readonly Body[]): void {
  for (const a of bodies.filter(isFree))
    for (const b of bodies) {
      const across = (a.width + b.width) / 2 + SPACE - Math.abs(a.x - b.x);
      const down = (a.height + b.height) / 2 + SPACE - Math.abs(a.y - b.y);
      if (a === b || across <= 0 || down <= 0) continue;
      const axis = across < down ? "x" : "y";
      const push = (a[axis] < b[axis] ? -1 : 1) * Math.min(across, down);
      a[axis] += isFree(b) ? push / 2 : push;
      if (isFree(b)) b[axis] -= push / 2;
    }
}

/** Shrinks the arrangement into `area`. Pressing its outliers against the sides would tangle it. */
function shrinkInto(bodies: readonly Body[], area: Box): void {
  const free = bodies.filter(isFree);
  const bounds = boundsOf(free);
  for (const body of free) {
    body.x = area.x + (body.x - bounds.x) * Math.min(1, area.width / bounds.width);
    body.y = area.y + (body.y - bounds.y) * Math.min(1, area.height / bounds.height);
  }
}

function keepWithin(bodies: readonly Body[], area: Box): void {
  for (const body of bodies.filter(isFree)) {
    const reach = { x: Math.max(0, area.width - body.width) / 2, y: Math.max(0, area.height - body.height) / 2 };
    for (const axis of ["x", "y"] as const)
      body[axis] = Math.max(area[axis] - reach[axis], Math.min(area[axis] + reach[axis], body[axis]));
  }
}

/** Moves the free bodies until they are at rest in `area`. The same input gives the same places. */
export function simulate(bodies: Body[], links: readonly Link[], area: Box): void {
  const springs = links.map(({ from, to, type }) => ({
    source: from,
    target: to,
    isEvolves: EDGE_TYPES.some((one) => one === type),
  }));
  const stretch = Math.sqrt(area.width / area.height);
  const simulation = forceSimulation(bodies)
    .stop()
    .alphaDecay(1 - 0.005 ** (1 / TICKS))
    .force(
      "links",
      forceLink<Body, (typeof springs)[number]>(springs)
        .id(({ id }) => id)
        .distance(({ isEvolves }) => (isEvolves ? LENGTH.evolves : LENGTH.link)),
    )
    .force("repulsion", forceManyBody().strength(REPULSION))
    .force("x", forceX(area.x).strength(GRAVITY / stretch))
    .force("y", forceY(area.y).strength(GRAVITY * stretch));
  for (let tick = 0; tick < TICKS; tick++) {
    simulation.tick();
    if (tick < FREE_TICKS) continue;
    if (tick === FREE_TICKS) shrinkInto(bodies, area);
    pushApart(bodies);
    keepWithin(bodies, area);
  }
}
