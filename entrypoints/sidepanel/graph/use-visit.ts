import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { useLive } from "@/lib/ui/use-live";
import { keeping, toggling, withMore } from "./data/exploring";
import type { GraphNode } from "./data/graph";
import { readGraph } from "./data/read-graph";
import { boundsOf, type Size } from "./layout/boxes";
import { type Camera, fitted, revealing } from "./layout/camera";
import { beginVisit, type Visit, withGraph } from "./visit";

export interface Controls {
  select(id: string | undefined): void;
  /** Selects a node and brings it into view. A thread or crystal that is not shown is added. */
  goTo(id: string): void;
  /** Expands or collapses a node, or follows "More". */
  activate(node: GraphNode): void;
  move(change: (camera: Camera) => Camera): void;
  fit(): void;
  reset(): void;
}

/** So that Back from a thread or a crystal finds the graph as it was left. */
let last: { focus?: string; visit: Visit } | undefined;

export function useVisit(view: Size, focus?: string): [Visit | undefined, Controls] {
  const [visit, setVisit] = useState(() =>
    last?.visit.isTouched && last.focus === focus ? last.visit : beginVisit(view, focus),
  );
  // A scene from the last visit may show what has been forgotten since.
  const [isRead, setRead] = useState(false);
  const graph = useLive(() => readGraph(visit.exploration), [visit.exploration]);
  useLayoutEffect(() => {
    if (!graph) return;
    setVisit((now) => withGraph(now, graph, view));
    setRead(true);
  }, [graph]);
  useEffect(() => {
    last = { focus, visit };
  }, [visit]);

  const change = (to: (now: Visit) => Partial<Visit>): void =>
    setVisit((now) => ({ ...now, ...to(now), isTouched: true }));
  const whole = ({ scene }: Visit): Camera => fitted(boundsOf([...(scene?.places.values() ?? [])]), view);
  useLayoutEffect(() => setVisit((now) => (now.isTouched ? now : { ...now, camera: whole(now) })), [view]);

  const controls: Controls = {
    select: (selected) => change(() => ({ selected })),
    goTo: (id) =>
      change(({ scene, camera, exploration }) => {
        const box = scene?.places.get(id);
        if (box) return { selected: id, camera: revealing(camera, box, view) };
        return { selected: id, awaited: id, exploration: keeping(exploration, id) };
      }),
    activate: (node) =>
      change(({ scene, exploration }) => {
        if (node.kind === "more")
          return { selected: node.of, awaited: node.of, exploration: withMore(exploration, node.of) };
        return scene
          ? { selected: node.id, awaited: node.id, exploration: toggling(exploration, node.id, scene.graph) }
          : {};
      }),
    move: (to) => change(({ camera }) => ({ camera: to(camera) })),
    fit: () => change((now) => ({ camera: whole(now) })),
    reset: () => setVisit(beginVisit(view, focus)),
  };
  return [isRead ? visit : undefined, controls];
}
