import { clip, oneLine } from "../../text/fold";
import { hasCue } from "../cues";
import { subjectOf } from "./subject";
import type { Utterance } from "./utterances";

export const LONGEST_STATEMENT = 240;

export const joined = (parts: readonly { text: string }[]): string =>
  parts.reduce(
    (all, { text }) =>
      !all || /[。！？]$/.test(all) ? all + text : `${all}${/[.!?:,]$/.test(all) ? "" : "."} ${text}`,
    "",
  );

/** Whether a reader could tell what it is about without the sentences around it. */
export const standsAlone = (text: string): boolean => subjectOf(text).size >= (hasCue("leaning", text) ? 3 : 2);

/** A sentence with as many of its neighbours as are wanted and fit, those before it first. */
export function withNeighbours(
  all: readonly Utterance[],
  own: Utterance,
  wants: {
    before: (neighbour: Utterance, text: string) => boolean;
    after: (neighbour: Utterance, text: string) => boolean;
  },
): Utterance[] {
  const taken = [own];
  const fits = (neighbour: Utterance): boolean => joined([...taken, neighbour]).length < LONGEST_STATEMENT;
  for (const neighbour of all.slice(0, all.indexOf(own)).reverse()) {
    if (!fits(neighbour) || !wants.before(neighbour, joined(taken))) break;
    taken.unshift(neighbour);
  }
  for (const neighbour of all.slice(all.indexOf(own) + 1)) {
    if (!fits(neighbour) || !wants.after(neighbour, joined(taken))) break;
    taken.push(neighbour);
  }
  return taken;
}

const LONGEST_ANSWER = 100;

/** Two quotations, of which the second follows from the first. */
export function leadingTo(first: string, second: string): string {
  const end = ` → ${clip(oneLine(second), Math.max(LONGEST_ANSWER, LONGEST_STATEMENT - first.length - 3))}`;
  return clip(oneLine(first), LONGEST_STATEMENT - end.length) + end;
}
