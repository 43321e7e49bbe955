import { isOwnAct, type LoggedEvent } from "../../events/event";
import { plain } from "../../text/sentences";
import { hasCue } from "../cues";
import { commitSubject, isOwnCommit } from "./commits";
import type { Ledger } from "./ledger";
import { joined, withNeighbours } from "./quotation";
import { subjectOf } from "./subject";
import { LIMITS } from "./thresholds";
import { isOutput, type Utterance } from "./utterances";

/** A wish later than this many of the user's events into a thread is mostly a step, and not its goal. */
const OPENING_EVENTS = 3;
/** With fewer telling words, an opening says too little of the work. One that leans on something else needs twice as many. */
const LEAST_SUBJECT = 2;

/** The title of a plan or brief that was pasted in with a line or two before it. */
function titleOfDocument({ text }: LoggedEvent): string | undefined {
  const [, before = "", title] = /^([^#]{0,200})^#{1,2} (.{8,200})$/m.exec(text.slice(0, 500)) ?? [];
  return title && !before.includes("```") ? plain(title) : undefined;
}

const isSaying = ({ text }: Utterance): boolean => !hasCue("greeting", text) && !isOutput(text);

function around(said: Utterance[], own: Utterance): string {
  // A plan that stood in the goal would outlive its reversal there.
  const isContext = ({ odds, own: text }: Utterance): boolean =>
    odds.tried + odds.chat < 0.5 && !hasCue("decided", text) && !hasCue("supposing", text);
  const context = said.filter((one) => one === own || (isSaying(one) && isContext(one)));
  return joined(withNeighbours(context, own, { before: () => true, after: () => true }));
}

const likeliest = (said: Utterance[]): Utterance | undefined =>
  said.filter(isSaying).toSorted((a, b) => b.odds.goal - a.odds.goal)[0];

/** The goal is a stated wish near the start, and what began the work: the user's first request, or the issue that they took up. */
export function readGoals(
  ledger: Ledger,
  events: readonly LoggedEvent[],
  said: (event: LoggedEvent) => Utterance[],
  isAnswer: (event: LoggedEvent) => boolean,
): void {
  const own = events.filter(({ actor, kind }) => actor === "user" && kind !== "commit");
  const acts = own.some(isOwnAct) ? own.filter(isOwnAct) : own;
  const add = (event: LoggedEvent, text: string | undefined, isMinor: boolean): boolean => {
    if (!text || hasCue("continuing", text) || subjectOf(text).size < LEAST_SUBJECT * (hasCue("leaning", text) ? 2 : 1))
      return false;
    ledger.add("goal", [event], { text, isMinor });
    return true;
  };
  const opening = (event: LoggedEvent): string | undefined => {
    const first = said(event).find((one) => isSaying(one) && !hasCue("supposing", one.own));
    if (isOwnCommit(event)) return commitSubject(event);
    // In the middle of a chat, only a change of subject begins work.
    if (isAnswer(event) && !hasCue("newSubject", event.text) && !hasCue("digression", event.text)) return undefined;
    return titleOfDocument(event) ?? (first && !hasCue("assent", first.text) ? around(said(event), first) : undefined);
  };

  const stated = acts.filter((event, at) => {
    const wish = likeliest(said(event));
    // An answer in the middle of a chat mostly wishes for the next step.
    if (at < OPENING_EVENTS && !(at > 0 && isAnswer(event)))
      return wish && wish.odds.goal >= LIMITS.goal && add(event, around(said(event), wish), false);
    const isPlain =
      wish && !wish.isTentative && (hasCue("goal", wish.own) || !isAnswer(event)) && !hasCue("pointing", wish.own);
    return isPlain && wish.odds.goal >= LIMITS.laterGoal && add(event, wish.text, true);
  });
  for (const event of acts.slice(0, OPENING_EVENTS))
    if (stated.includes(event) || add(event, opening(event), false)) break;
  const [first] = events;
  if (first?.kind === "issue" && first.actor === "other" && acts.some(({ container }) => container === first.container))
    add(first, opening(first), true);
}
