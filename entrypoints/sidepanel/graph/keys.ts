import type { GraphNode } from "./data/graph";
import { nextTowards, type Point } from "./layout/boxes";
import { panned, ZOOM, zoomed } from "./layout/camera";
import type { Scene } from "./scene";
import type { Controls } from "./use-visit";

const PAN_STEP = 60;
const WAYS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** What a key does on a node, if anything. */
export function actionOf(
  { key, shiftKey, ctrlKey, metaKey, altKey }: KeyboardEvent,
  node: GraphNode,
  { graph: { nodes }, places }: Scene,
  controls: Controls,
): (() => void) | undefined {
  if (ctrlKey || metaKey || altKey) return undefined;
  const [way, box, index] = [WAYS[key], places.get(node.id), nodes.indexOf(node)];
  if (way && shiftKey)
    return () => controls.move((camera) => panned(camera, { x: -way.x * PAN_STEP, y: -way.y * PAN_STEP }));
  if (way && box) return () => controls.goTo(nextTowards(box, way, places) ?? node.id);
  const goToPlace = (place: number) => () => controls.goTo((nodes.at(place % nodes.length) ?? node).id);
  const zoom = (factor: number) => () => controls.move((camera) => zoomed(camera, factor));
  const actions: Record<string, () => void> = {
    Enter: () => controls.activate(node),
    " ": () => (node.kind === "more" ? controls.activate(node) : controls.select(node.id)),
    Escape: () => controls.select(undefined),
    PageDown: goToPlace(index + 1),
    PageUp: goToPlace(index - 1),
    Home: goToPlace(0),
    End: goToPlace(-1),
    "+": zoom(ZOOM.step),
    "=": zoom(ZOOM.step),
    "-": zoom(1 / ZOOM.step),
    "0": controls.fit,
  };
  return actions[key];
}
