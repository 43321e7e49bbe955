import { sourceName } from "@/lib/sites/registry";
import { t } from "@/lib/ui/translate";
import type { GraphNode } from "./data/graph";
import type { Size } from "./layout/boxes";
import { wrap } from "./layout/wrap";

/** A node's label as it is drawn, and the size of the shape around it. */
export interface Face extends Size {
  lines: string[];
  /** A line above the label. */
  caption?: string;
  font: string;
}

export const LINE_HEIGHT = 15;

/** `side` and `top` are the padding. A crystal's includes its points, and room for its mark. */
const LOOKS = {
  thread: { font: "600 12px", width: 126, lines: 2, side: 9, top: 6 },
  crystal: { font: "600 12px", width: 116, lines: 3, side: 17, top: 9 },
  memory: { font: "400 12px", width: 134, lines: 2, side: 8, top: 5 },
  entity: { font: "400 12px", width: 110, lines: 1, side: 9, top: 4 },
  more: { font: "500 12px", width: 110, lines: 1, side: 10, top: 4 },
};

const ruler = new OffscreenCanvas(1, 1).getContext("2d");

export function faceOf(node: GraphNode): Face {
  if (!ruler) throw new Error("The graph needs a canvas to measure its labels.");
  const look = LOOKS[node.kind];
  const font = `${look.font} system-ui, sans-serif`;
  ruler.font = font;
  const measure = (text: string): number => ruler.measureText(text).width;
  const lines = wrap(node.kind === "more" ? t("graphMore") : node.label, look.width, look.lines, measure);
  const [caption] = node.kind === "memory" ? wrap(sourceName(node.memory.source), look.width, 1, measure) : [];
  const all = caption ? [caption, ...lines] : lines;
  return {
    lines,
    caption,
    font,
    width: Math.ceil(Math.max(12, ...all.map(measure))) + 2 * look.side,
    height: Math.max(1, all.length) * LINE_HEIGHT + 2 * look.top,
  };
}
