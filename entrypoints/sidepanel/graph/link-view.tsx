import type { JSX } from "preact";
import type { LinkType } from "./data/graph";
import type { Point } from "./layout/boxes";
import type { Curve } from "./layout/route-link";

/** Each EVOLVES edge has its own sign, as well as its own dashes and colour. */
const SIGNS: Partial<Record<LinkType, string>> = {
  replaces: "M-2.5-2.5l5 5m0-5l-5 5",
  enriches: "M-3.2 0h6.4M0-3.2v6.4",
  confirms: "M-3 0l2 2.4l4-4.6",
  challenges: "M0-3.4v3.8m0 2.8v.1",
};

interface Props {
  type: LinkType;
  curve: Curve;
  /** Where its sign goes. */
  middle: Point;
  /** Whether it touches the selected node, if there is one. */
  emphasis?: "is-near" | "is-far";
}

export function LinkView({ type, curve, middle, emphasis }: Props): JSX.Element {
  const { start, control, end } = curve;
  const sign = SIGNS[type];
  const heading = (Math.atan2(end.y - control.y, end.x - control.x) * 180) / Math.PI;
  return (
    <g class={`link ${type} ${emphasis ?? ""}`}>
      <path class="line" d={`M${start.x} ${start.y}Q${control.x} ${control.y} ${end.x} ${end.y}`} />
      {sign && (
        <>
          <path class="head" d="M0 0l-8-4v8z" transform={`translate(${end.x} ${end.y}) rotate(${heading})`} />
          <g class="sign" transform={`translate(${middle.x} ${middle.y})`}>
            <circle r={6.5} />
            <path d={sign} />
          </g>
        </>
      )}
    </g>
  );
}
