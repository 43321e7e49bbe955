import type { Memory } from "../../store/memories";
import { stem } from "../../text/words";
import { indexWords } from "../corpus/index-terms";
import { STORED } from "../corpus/shelves";
import type { View } from "../corpus/view";
import type { Hit } from "../request";
import { WEIGHTS } from "../weights";
import { JUST_UNDER } from "./order";

/** What the memories of some events say about their rank. */
export interface Standing {
  /** A factor for each event that has a memory. */
  lifts: Map<number, number>;
  /** Events, each with the one that replaces it, the oldest first. */
  replacements: [replaced: number, replacement: number][];
}

/** An event may hold several memories. That one was replaced counts only if the query is about that one. */
export async function standingOf(keys: number[], terms: Set<string>, view: View): Promise<Standing> {
  const memories = await STORED.memoriesOf(keys);
  const lifts = new Map<number, number>();
  // A confidence may have been raised by events that a scoped reader doesn't see.
  for (const { event, confidence } of view.isScoped ? [] : memories)
    lifts.set(event, Math.max(lifts.get(event) ?? 1, 1 + WEIGHTS.confidence * confidence));
  const isAsked = ({ text }: Memory): boolean => indexWords(text).some((word) => terms.has(stem(word)));
  const replaced = memories
    .filter((one) => one.replacedBy && isAsked(one))
    .sort((a, b) => a.at - b.at || a.event - b.event);
  const later = await STORED.memories(replaced.map(({ replacedBy }) => replacedBy ?? ""));
  const replacements = replaced.flatMap(({ event }, place): Standing["replacements"] => {
    const replacement = later[place]?.event;
    return replacement !== undefined && replacement !== event && view.has(replacement) ? [[event, replacement]] : [];
  });
  return { lifts, replacements };
}

/** A replacement that scores lower takes the place of what it replaces, which follows it. */
export function withReplacements(hits: readonly Hit[], { replacements }: Standing): Hit[] {
  const scores = new Map(hits.map(({ event, score }) => [event, score]));
  const scoreOf = (event: number): number => scores.get(event) ?? 0;
  const pairs = replacements.filter(([, replacement]) => scores.has(replacement));
  for (const [replaced, replacement] of pairs)
    scores.set(replacement, Math.max(scoreOf(replacement), scoreOf(replaced)));
  for (const [replaced, replacement] of pairs.toReversed())
    scores.set(replaced, Math.min(scoreOf(replaced), scoreOf(replacement) * JUST_UNDER));
  const outdated = new Set(
    replacements.flatMap(([replaced, replacement]) => (scores.has(replacement) ? [] : replaced)),
  );
  return hits.map(({ event }) => ({ event, score: scoreOf(event) * (outdated.has(event) ? WEIGHTS.replaced : 1) }));
}
