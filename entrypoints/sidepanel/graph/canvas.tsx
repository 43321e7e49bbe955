import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "@/lib/ui/translate";
import type { GraphNode, Link } from "./data/graph";
import { actionOf } from "./keys";
import type { Size } from "./layout/boxes";
import { LinkView } from "./link-view";
import { NodeView } from "./node-view";
import type { Scene } from "./scene";
import { useGestures } from "./use-gestures";
import type { Controls } from "./use-visit";
import type { Visit } from "./visit";

interface Props {
  scene: Scene;
  visit: Visit;
  view: Size;
  controls: Controls;
  /** Changes when the selected node should take the focus from elsewhere. */
  summons: number;
}

export function Canvas({
  scene,
  visit: { camera, exploration, ...visit },
  view,
  controls,
  summons,
}: Props): JSX.Element {
  const [svg, help, answered] = [useRef<SVGSVGElement>(null), useId(), useRef(0)];
  const { handlers, isDragging } = useGestures(controls.move, () => controls.select(undefined));
  const selected = scene.graph.nodes.find(({ id }) => id === visit.selected)?.id;
  const touches = ({ from, to }: Link): boolean => from === selected || to === selected;
  const near = new Set([selected, ...scene.links.filter(touches).flatMap(({ from, to }) => [from, to])]);
  const isFar = (id: string): boolean => selected !== undefined && !near.has(id);

  useLayoutEffect(() => {
    if (!selected || (answered.current === summons && !svg.current?.contains(document.activeElement))) return;
    answered.current = summons;
    svg.current?.querySelector<SVGElement>("[aria-current]")?.focus({ preventScroll: true });
  }, [selected, summons]);

  const nodeAt = ({ target }: Event): GraphNode | undefined =>
    scene.graph.nodes.find(({ id }) => target instanceof SVGElement && id === target.dataset.node);

  function onKeyDown(event: KeyboardEvent): void {
    const node = nodeAt(event);
    const action = node && actionOf(event, node, scene, controls);
    if (action) event.preventDefault();
    action?.();
  }

  // Moving the view under a pointer would make the second click of a double-click miss.
  function onKeyUp(event: KeyboardEvent): void {
    const node = nodeAt(event);
    if (node && event.key === "Tab") controls.goTo(node.id);
  }

  const [x, y] = [view.width / 2 - camera.x * camera.zoom, view.height / 2 - camera.y * camera.zoom];
  return (
    <>
      {/* biome-ignore lint/a11y/useSemanticElements: SVG has no fieldset. */}
      <svg
        ref={svg}
        role="group"
        class={isDragging ? "canvas is-dragging" : "canvas"}
        aria-label={t("graph")}
        aria-describedby={help}
        aria-busy={visit.awaited !== undefined}
        onKeyDown={onKeyDown}
        onKeyUp={onKeyUp}
        {...handlers}
      >
        <g class="camera" style={{ transform: `translate(${x}px, ${y}px) scale(${camera.zoom})` }}>
          {scene.links
            .filter((link) => !link.isImplied || touches(link))
            .map((link) => (
              <LinkView
                key={`${link.from} ${link.to}`}
                {...link}
                emphasis={touches(link) ? "is-near" : isFar(link.from) || isFar(link.to) ? "is-far" : undefined}
              />
            ))}
          <g>
            {scene.nodes.map(({ node, ...drawn }, index) => (
              <NodeView
                key={node.id}
                node={node}
                {...drawn}
                isExpanded={exploration.expanded.has(node.id)}
                isSelected={node.id === selected}
                isFar={isFar(node.id)}
                isTabStop={selected ? node.id === selected : index === 0}
                select={() => controls.select(node.id)}
                activate={() => controls.activate(node)}
              />
            ))}
          </g>
        </g>
      </svg>
      <p id={help} hidden>
        {t("graphKeys")}
      </p>
    </>
  );
}
