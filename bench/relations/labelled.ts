import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import type { Related } from "../../lib/crystals/relate/relate";
import type { Actor } from "../../lib/events/event";
import type { EdgeType } from "../../lib/store/memories";
import { sentences } from "../../lib/text/sentences";

interface Relation {
  type: EdgeType;
  from: string[];
  to: string[];
  from_text?: string;
  to_text?: string;
}

export interface Case {
  /** The first, third, fifth… by name. The rules were not tuned on the others. */
  isForTuning: boolean;
  lines: string;
  relations: Relation[];
}

export const casesOf = (folder: string): Case[] =>
  readdirSync(folder)
    .sort()
    .map((name, index) => ({
      isForTuning: index % 2 === 0,
      lines: readFileSync(path.join(folder, name, "events.jsonl"), "utf8").trim(),
      relations: JSON.parse(readFileSync(path.join(folder, name, "gold.json"), "utf8")).relations ?? [],
    }));

/** The two sides of each relation: the labelled spans where there are any, and otherwise each sentence of its events. */
export function sidesOf({ lines, relations }: Case): { type: EdgeType; earlier: Related[]; later: Related[] }[] {
  const events: { id: string; actor: Actor; container: string; text: string }[] = lines
    .split("\n")
    .map((line) => JSON.parse(line));
  const side = (ids: string[], span?: string): Related[] =>
    events
      .filter(({ id }) => (span ? id === ids[0] : ids.includes(id)))
      .flatMap(({ actor, container, text }) =>
        (span ? [{ text: span }] : sentences(text)).map((part) => ({
          text: part.text,
          by: actor,
          stance: "statement" as const,
          container,
        })),
      );
  return relations.map(({ type, from, to, from_text, to_text }) => ({
    type,
    earlier: side(to, to_text),
    later: side(from, from_text),
  }));
}
