import type { LoggedEvent } from "../../events/event";
import type { Memory } from "../../store/memories";
import { hasCue } from "../../threads/cues";
import { shareIn, subjectOf } from "../../threads/state/subject";
import { isOutput, ownSentences } from "../../threads/state/utterances";
import { LIMITS } from "../limits";
import { hasMark, isLasting, withoutMark } from "../marks";
import { type Piece, piecesOf, type Sieve } from "./pieces";

/** What a memory says, before it has an id and a place. */
export type Distilled = Pick<Memory, "text" | "stance" | "quotes" | "isWithdrawn">;

type Said = Pick<LoggedEvent, "text" | "actor" | "kind">;

/** A run's log and the subject of a commit tell what happened, and nothing that stays true. */
const RECORDS = new Set(["ci_run", "commit"]);

const isTalk = (text: string): boolean =>
  hasCue("question", text) ||
  hasMark("filler", text) ||
  hasMark("pointing", text) ||
  isOutput(text.replace(/^[`$]/, ""));

const told: Sieve = (text) => (isTalk(text) || hasMark("status", text) ? undefined : text);

/** What a user says to an AI is mostly asking. A figure that they give is a fact, even as news of work done. */
const volunteered: Sieve = (sentence) => {
  const text = withoutMark("askingTail", sentence);
  if (isTalk(text) || hasMark("request", text) || hasCue("supposing", text)) return undefined;
  return hasMark("status", text) && !/ \$?\d/.test(text) ? undefined : text;
};

/** A reply in which an agent tells what it is doing, or has done. */
const isWorkLog = ({ text, actor }: Said): boolean => {
  const read = text.slice(0, LIMITS.textRead);
  return actor === "assistant" && (hasCue("narration", read) || hasMark("reporting", read));
};

function piecesIn({ text, actor, kind }: Said): Piece[] {
  if (RECORDS.has(kind)) return [];
  if (isWorkLog({ text, actor, kind }))
    return piecesOf(text, told).filter((piece) => isLasting(piece.text) && hasMark("explaining", piece.text));
  if (actor !== "user" || kind !== "message") return piecesOf(text, told);
  // What the user pastes is not their own.
  const lines = new Set(ownSentences(text).map(({ line }) => line));
  const own = text.split("\n").filter((_, line) => lines.has(line));
  return piecesOf(own.join("\n"), volunteered);
}

const proposes = ({ text, isItem }: Piece): boolean =>
  isItem ||
  hasMark("proposing", text) ||
  (["recommendation", "advice", "aside"] as const).some((cue) => hasCue(cue, text));

const worth = ({ text }: Piece): number =>
  Math.min(subjectOf(text).size, 2 * LIMITS.ownTerms) + (hasMark("explaining", text) ? LIMITS.ownTerms : 0);

/** An event's memories, in its own words and order. `decisions` are those that the thread's state finds in it. */
export function distil(event: Said, decisions: readonly Distilled[] = []): Distilled[] {
  const pieces = piecesIn(event).filter(
    ({ text }) => !decisions.some((one) => shareIn(subjectOf(one.text), subjectOf(text)) >= LIMITS.ownWords),
  );
  const best = new Set(pieces.toSorted((a, b) => worth(b) - worth(a)).slice(0, LIMITS.memoriesPerEvent));
  const rest = pieces
    .filter((piece) => best.has(piece))
    .map((piece): Distilled => {
      const isSuggestion = event.actor === "assistant" && proposes(piece);
      return { text: piece.text, stance: isSuggestion ? "suggestion" : "statement" };
    });
  return [...new Map([...decisions, ...rest].map((one) => [one.text, one])).values()];
}
