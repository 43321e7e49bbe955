import { isOwnAct, type LoggedEvent } from "../../events/event";
import { plain } from "../../text/sentences";
import { hasCue } from "../cues";
import type { Ledger } from "./ledger";
import { joined, withNeighbours } from "./quotation";
import { subjectOf } from "./subject";
import { LIMITS } from "./thresholds";
import { isOutput, type Utterance } from "./utterances";

/** A wish later than this many of the user's events into a thread is mostly a step, and not its goal. */
const OPENING_EVENTS = 3;
/** With fewer telling words, an opening says too little of the work. */
const LEAST_SUBJECT = 2;

/** The title of a plan or brief that was pasted in with a line or two before it. */
function titleOfDocument({ text }: LoggedEvent): string | undefined {
  const [, before = "", title] = /^([^#]{0,200})^#{1,2} (.{8,200})$/m.exec(text.slice(0, 500)) ?? [];
  return title && !before.includes("```") ? plain(title) : undefined;
}

const isSaying = ({ text }: Utterance): boolean => !hasCue("greeting", text) && !isOutput(text);

function around(said: Utterance[], own: Utterance): string {
  const context = said.filter((one) => one === own || (isSaying(one) && one.odds.tried + one.odds.chat < 0.5));
  return joined(withNeighbours(context, own, { before: () => true, after: () => true }));
}

const likeliest = (said: Utterance[]): Utterance | undefined =>
  said.filter(isSaying).toSorted((a, b) => b.odds.goal - a.odds.goal)[0];

/** The goal is a stated wish near the start, and what began the work: the user's first request, or the issue that they took up. */
export function readGoals(
  ledger: Ledger,
  events: readonly LoggedEvent[],
  said: (event: LoggedEvent) => Utterance[],
): void {
  const own = events.filter(({ actor, kind }) => actor === "user" && kind !== "commit");
  const acts = own.some(isOwnAct) ? own.filter(isOwnAct) : own;
  const add = (event: LoggedEvent, text: string | undefined, isMinor: boolean): boolean => {
    if (!text || subjectOf(text).size < LEAST_SUBJECT) return false;
    ledger.add("goal", [event], { text, isMinor });
    return true;
  };
  const opening = (event: LoggedEvent): string | undefined => {
    const first = said(event).find(isSaying);
    return titleOfDocument(event) ?? (first && around(said(event), first));
  };

  const stated = acts.filter((event, at) => {
    const wish = likeliest(said(event));
    const isWish = wish && wish.odds.goal >= (at < OPENING_EVENTS ? LIMITS.goal : LIMITS.laterGoal);
    return isWish && add(event, at < OPENING_EVENTS ? around(said(event), wish) : wish.text, at >= OPENING_EVENTS);
  });
  for (const event of acts.slice(0, OPENING_EVENTS))
    if (stated.includes(event) || add(event, opening(event), false)) break;
  const [first] = events;
  if (first?.kind === "issue" && first.actor === "other" && acts.some(({ container }) => container === first.container))
    add(first, opening(first), true);
}
