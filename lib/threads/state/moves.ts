import type { LoggedEvent } from "../../events/event";
import { type Cue, hasCue } from "../cues";
import { affirmedIn, givenUpIn, shared, subjectOf } from "./subject";
import { LIMITS } from "./thresholds";
import { isOutput, type Utterance } from "./utterances";

const MOVES = ["decided", "rejected", "tried", "failed", "blocked", "problem", "resolved", "next"] as const;
export type Move = (typeof MOVES)[number];

/** Where the doubt is only between two ways of saying much the same, both count. */
const KIN: Partial<Record<Move, Move>> = {
  decided: "rejected",
  rejected: "decided",
  blocked: "problem",
  problem: "blocked",
  tried: "failed",
};

/** The stock phrases of each move. The classifier has seen too few sentences to trust them as far as they deserve. */
const PHRASES: Partial<Record<Move, Cue>> = {
  decided: "decided",
  rejected: "rejected",
  tried: "tried",
  blocked: "blocked",
  resolved: "resolved",
  next: "next",
};

const isPhrased = (move: Move, text: string): boolean =>
  PHRASES[move] !== undefined && (hasCue(PHRASES[move], text) || (move === "decided" && hasCue("plainly", text)));

function shareOf({ own, odds, namesOption }: Utterance, move: Move): number {
  const deciding = move === "decided" ? odds.changed + (namesOption ? LIMITS.option : 0) : 0;
  const isLoose = move === "decided" && !hasCue("plainly", own);
  return odds[move] + deciding + (isPhrased(move, own) ? (isLoose ? LIMITS.loosePhrase : LIMITS.phrase) : 0);
}

/** Besides what it gives up, it has only the verb for that. */
const isOnlyGivingUp = (text: string): boolean =>
  hasCue("withdrawal", text) ||
  (givenUpIn(text).length > 0 &&
    !hasCue("contrast", text) &&
    shared(affirmedIn(text), subjectOf(text)).length <= 1 &&
    !hasCue("decided", text));

/** What a sentence does to the state, if the classifier is sure enough. */
export function moveOf(utterance: Utterance): Move | undefined {
  const { own, isTentative } = utterance;
  if (isOutput(own) || (hasCue("newSubject", own) && subjectOf(own).size < 3)) return undefined;
  const share = (move: Move | undefined): number => (move ? shareOf(utterance, move) : 0);
  const [best = "decided"] = MOVES.toSorted((a, b) => share(b) - share(a));
  if (share(best) + share(KIN[best]) / 2 < LIMITS[best] - (utterance.vector ? LIMITS.withMeaning : 0)) return undefined;
  if (best === "decided" || best === "rejected") {
    if (isTentative || hasCue("distant", own)) return undefined;
    if (hasCue("rejected", own) && !hasCue("decided", own) && !affirmedIn(own).size) return "rejected";
    return isOnlyGivingUp(own) ? "rejected" : hasCue("contrast", own) ? "decided" : best;
  }
  if (best === "blocked" && hasCue("question", own)) return undefined;
  return isTentative && (best === "resolved" || best === "next") ? undefined : best;
}

/** In a busy chat, a move needs both the classifier and its stock phrase. */
export function plainMoveOf(utterance: Utterance): Move | undefined {
  const move = moveOf(utterance);
  if (!move || move === "resolved") return move;
  const share = utterance.odds[move] + (move === "decided" ? utterance.odds.changed : 0);
  return isPhrased(move, utterance.own) && share >= LIMITS.inBusyChat && subjectOf(utterance.own).size >= 2
    ? move
    : undefined;
}

/** A fault that is put to an AI is mostly mended by its answer, without a word more, unless the user calls it an obstacle. */
export const isObstacle = (utterance: Utterance, move: Move | undefined, event: LoggedEvent): boolean =>
  event.kind === "message"
    ? move === "blocked" && shareOf(utterance, move) >= LIMITS.blockedInChat
    : move === "blocked" || move === "problem";

/** It tells how things are with the user, and doesn't ask, muse or judge. */
export const isOwnDoing = ({ own, odds, isTentative }: Utterance): boolean =>
  !isTentative &&
  !hasCue("distant", own) &&
  !hasCue("opinion", own) &&
  odds.question + odds.maybe + odds.hearsay + odds.rejected < 0.5;

/** It may take something back, though it is not sure enough to be filed itself. */
export const mayWithdraw = ({ own: text, odds, isTentative }: Utterance): boolean =>
  !isTentative &&
  givenUpIn(text).length > 0 &&
  (hasCue("withdrawal", text) || odds.rejected + odds.changed + odds.decided + odds.tried >= LIMITS.withdrawing);

/**
 * A plain statement reads the same whether it settles something or describes it. So a decision or a refusal needs more
 * than the classifier's leaning: the words for it, or an option that an AI has offered, or a place where plans are kept.
 */
export function isBorneOut(utterance: Utterance, move: Move, event: LoggedEvent, isAnswer: boolean): boolean {
  const { own: text } = utterance;
  if (move === "rejected" && !hasCue("negation", text) && !hasCue("reversal", text) && !givenUpIn(text).length)
    return isPhrased(move, text);
  if (isPhrased(move, text) || hasCue("reversal", text) || hasCue("contrast", text) || isOnlyGivingUp(text))
    return true;
  if (utterance.odds.changed >= LIMITS.changed && givenUpIn(text).length) return true;
  // Whoever opens a chat says how things are, and whoever quotes says what somebody said.
  if ((event.kind === "message" && !isAnswer) || text !== utterance.text) return false;
  const least = utterance.namesOption || event.kind === "page" ? LIMITS.decidedInContext : LIMITS.decidedAlone;
  return shareOf(utterance, move) >= least - (utterance.vector ? LIMITS.withMeaning : 0);
}
