import { Check, Gem, RefreshCw, X } from "lucide-preact";
import type { JSX } from "preact";
import type { ReviewStatus } from "@/lib/store/crystals";
import type { GraphNode } from "./data/graph";
import type { Point, Size } from "./layout/boxes";

/** The outline of a kind of node, around the origin. */
export function Shape({
  kind,
  width,
  height,
  part = "shape",
}: Size & { kind: GraphNode["kind"]; part?: "shape" | "ring" }): JSX.Element {
  const [x, y] = [width / 2, height / 2];
  if (kind === "crystal") {
    const inner = x - Math.min(13, y * 0.7);
    return <path class={part} d={`M${-x} 0L${-inner} ${-y}H${inner}L${x} 0L${inner} ${y}H${-inner}Z`} />;
  }
  if (kind === "memory") {
    const fold = Math.min(9, y * 0.7);
    return <path class={part} d={`M${-x} ${-y}H${x - fold}L${x} ${fold - y}V${y}H${-x}Z`} />;
  }
  const radius = kind === "thread" ? Math.min(8, y / 2) : y;
  return <rect class={part} x={-x} y={-y} width={width} height={height} rx={radius} />;
}

const MARKS = { unreviewed: Gem, confirmed: Check, dismissed: X, stale: RefreshCw };

/** A crystal's state, for those who can't tell it by colour. */
export function Mark({ state, x, y }: Point & { state: ReviewStatus | "stale" }): JSX.Element {
  const Icon = MARKS[state];
  return (
    <g class={`state-mark is-${state}`} transform={`translate(${x} ${y})`}>
      <circle r={8} />
      <Icon x={-5} y={-5} size={10} strokeWidth={3} />
    </g>
  );
}
