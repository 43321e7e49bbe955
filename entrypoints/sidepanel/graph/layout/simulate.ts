import { forceLink, forceManyBody, forceSimulation, forceX, forceY, type SimulationNodeDatum } from "d3-force";
import { EDGE_TYPES } from "@/lib/store/memories";
import type { Link } from "../data/graph";
import { type Box, GAP } from "./boxes";

export type Body = Box & SimulationNodeDatum & { id: string };

const TICKS = 240;
/** For the first ticks nodes pass through each other, or they would stay tangled as they began. */
const FREE_TICKS = 70;
/** More than `GAP`, so that links show between the nodes. */
const SPACE = GAP + 10;
const LENGTH = { link: 85, evolves: 150 };
const REPULSION = -260;
const GRAVITY = 0.09;

const isFree = (body: Body): boolean => body.fx === undefined;

/** d3's own collision takes nodes for circles, which would waste most of a narrow panel on wide labels. */
function pushApart(bodies: readonly Body[]): void {
  for (const [index, a] of bodies.entries())
    for (const b of bodies.slice(index + 1)) {
      const movers = [a, b].filter(isFree);
      const depth = {
        x: (a.width + b.width) / 2 + SPACE - Math.abs(a.x - b.x),
        y: (a.height + b.height) / 2 + SPACE - Math.abs(a.y - b.y),
      };
      if (depth.x <= 0 || depth.y <= 0) continue;
      const axis = depth.x < depth.y ? "x" : "y";
      const push = ((a[axis] < b[axis] ? -1 : 1) * depth[axis]) / movers.length;
      for (const body of movers) body[axis] += body === a ? push : -push;
    }
}

function keepWithin(bodies: readonly Body[], area: Box): void {
  for (const body of bodies.filter(isFree)) {
    const reach = { x: Math.max(0, area.width - body.width) / 2, y: Math.max(0, area.height - body.height) / 2 };
    for (const axis of ["x", "y"] as const)
      body[axis] = Math.max(area[axis] - reach[axis], Math.min(area[axis] + reach[axis], body[axis]));
  }
}

/** Moves the bodies without `fx` until they are at rest in `area`. The same input gives the same places. */
export function simulate(bodies: Body[], links: readonly Link[], area: Box): void {
  const free = new Set(bodies.filter(isFree).map(({ id }) => id));
  const springs = links
    .filter(({ from, to }) => free.has(from) || free.has(to))
    .map(({ from, to, type }) => ({ source: from, target: to, isEvolves: EDGE_TYPES.some((one) => one === type) }));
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
    .force(
      "repulsion",
      forceManyBody<Body>().strength((body) => (isFree(body) ? REPULSION : 0)),
    )
    .force("x", forceX(area.x).strength(GRAVITY / stretch))
    .force("y", forceY(area.y).strength(GRAVITY * stretch));
  for (let tick = 0; tick < TICKS; tick++) {
    simulation.tick();
    if (tick < FREE_TICKS) continue;
    pushApart(bodies);
    keepWithin(bodies, area);
  }
}
