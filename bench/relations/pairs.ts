import { readFileSync } from "node:fs";
import type { Related } from "../../lib/crystals/relate/relate";
import { EDGE_TYPES, type EdgeType } from "../../lib/store/memories";

export interface Pair {
  labelled: EdgeType | undefined;
  earlier: Related;
  later: Related;
}

const SPEAKERS: Record<string, Pick<Related, "by" | "stance">> = {
  decision: { by: "user", stance: "decision" },
  user: { by: "user", stance: "statement" },
  suggestion: { by: "assistant", stance: "suggestion" },
  ai: { by: "assistant", stance: "statement" },
  other: { by: "other", stance: "statement" },
};

export function said(who: string, text: string, container: string): Related {
  const speaker = SPEAKERS[who];
  if (!speaker) throw new Error(`"${who}" is none of ${Object.keys(SPEAKERS).join(", ")}.`);
  return { ...speaker, text, container };
}

/** The model-labelled pairs of a file beside this one. */
export const writtenPairs = (name: string): Pair[] =>
  readFileSync(new URL(`${name}.txt`, import.meta.url), "utf8")
    .split("\n")
    .filter((line) => line && !line.startsWith("#"))
    .map((line) => {
      const [label, first = "", earlier = "", second = "", later = ""] = line.split(" | ");
      const labelled = EDGE_TYPES.find((type) => type === label);
      return { labelled, earlier: said(first, earlier, "earlier"), later: said(second, later, "later") };
    });
