import type { LoggedEvent } from "../../events/event";
import { type Cue, hasCue } from "../cues";
import type { Ledger } from "./ledger";
import { affirmedIn, givenUpIn, isTelling, shared, subjectOf } from "./subject";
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

const isPhrased = (move: Move, text: string): boolean => PHRASES[move] !== undefined && hasCue(PHRASES[move], text);

function shareOf({ own: text, odds }: Utterance, move: Move): number {
  return odds[move] + (move === "decided" ? odds.changed : 0) + (isPhrased(move, text) ? LIMITS.phrase : 0);
}

const isOnlyGivingUp = (text: string): boolean =>
  hasCue("withdrawal", text) || (givenUpIn(text).length > 0 && ![...affirmedIn(text)].some(isTelling));

/** What a sentence does to the state, if the classifier is sure enough. */
export function moveOf(utterance: Utterance): Move | undefined {
  const { own: text, isTentative } = utterance;
  if (isOutput(text) || (hasCue("newSubject", text) && subjectOf(text).size < 3)) return undefined;
  const share = (move: Move | undefined): number => (move ? shareOf(utterance, move) : 0);
  const [best = "decided"] = MOVES.toSorted((a, b) => share(b) - share(a));
  if (share(best) + share(KIN[best]) / 2 < LIMITS[best]) return undefined;
  if (best === "decided" || best === "rejected") {
    if (isTentative) return undefined;
    return isOnlyGivingUp(text) ? "rejected" : best;
  }
  return isTentative && (best === "resolved" || best === "next") ? undefined : best;
}

/** It may take something back, though it is not sure enough to be filed itself. */
export const mayWithdraw = ({ own: text, odds, isTentative }: Utterance): boolean =>
  !isTentative &&
  givenUpIn(text).length > 0 &&
  odds.rejected + odds.changed + odds.decided + odds.tried >= LIMITS.withdrawing;

/**
 * A plain statement reads the same whether it settles something or describes it. So a decision or a refusal needs more
 * than the classifier's leaning: the words for it, or an option that an AI has offered, or a place where plans are kept.
 */
export function isBorneOut(
  utterance: Utterance,
  move: Move,
  ledger: Ledger,
  event: LoggedEvent,
  isAnswer: boolean,
): boolean {
  const { own: text } = utterance;
  if (move === "rejected" && !hasCue("negation", text) && !hasCue("reversal", text) && !givenUpIn(text).length)
    return isPhrased(move, text);
  if (isPhrased(move, text) || hasCue("reversal", text) || isOnlyGivingUp(text)) return true;
  // Whoever opens a chat says how things are.
  if (event.kind === "message" && !isAnswer) return false;
  const isOffered = shared(subjectOf(text), ledger.offered).length > 0;
  const least = isOffered || event.kind === "page" ? LIMITS.decidedInContext : LIMITS.decidedAlone;
  return shareOf(utterance, move) >= least;
}
