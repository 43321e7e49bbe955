import type { Graph } from "./data/graph";
import type { Exploration } from "./data/read-graph";
import { boundsOf, type Size } from "./layout/boxes";
import { type Camera, fitted, revealing, ZOOM } from "./layout/camera";
import { type Scene, sceneOf } from "./scene";

/** Where the user is in the graph. */
export interface Visit {
  exploration: Exploration;
  scene?: Scene;
  camera: Camera;
  selected?: string;
  /** The node whose new neighbours are brought into view once they have been read. */
  awaited?: string;
  /** Until the user does something, the view follows the graph. */
  isTouched?: boolean;
}

/** The pixels of the view that a node needs to be read at about full size, and the bounds of a first view. */
const ROOM = { pixels: 13_000, least: 10, most: 30 };

const roomIn = ({ width, height }: Size): number =>
  Math.max(ROOM.least, Math.min(ROOM.most, Math.round((width * height) / ROOM.pixels)));

export const beginVisit = (view: Size, focus?: string): Visit => ({
  exploration: focus
    ? { room: 0, kept: [focus], expanded: new Map([[focus, 1]]) }
    : { room: roomIn(view), kept: [], expanded: new Map() },
  camera: { x: 0, y: 0, zoom: 1 },
  selected: focus,
});

/** The visit once the store has been read again. */
export function withGraph(visit: Visit, graph: Graph, view: Size): Visit {
  const before = visit.scene?.places ?? new Map();
  const fresh = graph.nodes.filter(({ id }) => !before.has(id)).map(({ id }) => id);
  // While an import fills the store, there is no arrangement worth keeping.
  const isMostlyNew = !visit.isTouched && fresh.length * 2 >= graph.nodes.length;
  const scene = sceneOf(graph, isMostlyNew ? new Map() : before, view);
  const boxesOf = (ids: string[]) => ids.flatMap((id) => scene.places.get(id) ?? []);

  let { camera } = visit;
  if (!visit.isTouched && fresh.length) camera = fitted(boundsOf([...scene.places.values()]), view);
  else if (visit.awaited && scene.places.has(visit.awaited)) {
    camera = { ...camera, zoom: fresh.length ? Math.max(camera.zoom, ZOOM.readable) : camera.zoom };
    camera = revealing(camera, boundsOf(boxesOf([visit.awaited, ...fresh])), view);
    // Where both don't fit, the new nodes are what the user asked for.
    if (fresh.length) camera = revealing(camera, boundsOf(boxesOf(fresh)), view);
  }
  return { ...visit, scene, camera, awaited: undefined };
}
