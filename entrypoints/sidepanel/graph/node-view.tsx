import type { JSX } from "preact";
import { isStale } from "@/lib/store/crystals";
import type { GraphNode } from "./data/graph";
import { type Face, LINE_HEIGHT } from "./faces";
import type { Box } from "./layout/boxes";
import { Mark, Shape } from "./shapes";
import { nameOf } from "./wording";

const RING = 8;

interface Props {
  node: GraphNode;
  face: Face;
  box: Box;
  /** Its connections, in words. */
  description: string;
  isExpanded: boolean;
  isSelected: boolean;
  isFar: boolean;
  isTabStop: boolean;
  select(): void;
  activate(): void;
}

export function NodeView({ node, face, box, description, select, activate, ...state }: Props): JSX.Element {
  const { width, height, caption, font } = face;
  const lines = caption ? [caption, ...face.lines] : face.lines;
  const classes = [
    `node is-${node.kind}`,
    node.kind === "crystal" && `is-${node.crystal.status}`,
    node.kind === "memory" && node.memory.replacedBy && "is-replaced",
    state.isFar && "is-far",
  ];
  const isMore = node.kind === "more";
  return (
    <>
      {/* biome-ignore lint/a11y/useSemanticElements: SVG has no button. */}
      <g
        role="button"
        class={classes.filter(Boolean).join(" ")}
        transform={`translate(${box.x} ${box.y})`}
        data-node={node.id}
        tabindex={state.isTabStop ? 0 : -1}
        aria-label={nameOf(node)}
        aria-description={description}
        aria-expanded={isMore ? undefined : state.isExpanded}
        aria-current={state.isSelected || undefined}
        // A click with no count is a screen reader's, which stands for Enter.
        onClick={({ detail }) => (detail === 0 || (isMore && detail === 1) ? activate() : select())}
        onDblClick={isMore ? undefined : activate}
      >
        {!isMore && <title>{node.label}</title>}
        <Shape part="ring" kind={node.kind} width={width + RING} height={height + RING} />
        <Shape kind={node.kind} width={width} height={height} />
        {node.kind === "crystal" && <Mark state={node.crystal.status} x={13 - width / 2} y={2 - height / 2} />}
        {node.kind === "crystal" && isStale(node.crystal) && (
          <Mark state="stale" x={width / 2 - 13} y={2 - height / 2} />
        )}
      </g>
      {/* The label is broken into lines and cut short, so it lies over the button, whose name has it whole. */}
      {/* biome-ignore lint/a11y/noAriaHiddenOnFocusable: it takes no focus. */}
      <g class="face" transform={`translate(${box.x} ${box.y})`} aria-hidden="true">
        {lines.map((line, index) => (
          <text
            key={index}
            class={caption && !index ? "caption" : "label"}
            style={{ font }}
            x={caption ? 8 - width / 2 : 0}
            y={(index - (lines.length - 1) / 2) * LINE_HEIGHT}
          >
            {line}
          </text>
        ))}
      </g>
    </>
  );
}
