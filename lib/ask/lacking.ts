import { isCommon, stem } from "../text/words";
import type { Candidate } from "./candidates";
import { RULES } from "./languages/all";
import type { Fact } from "./languages/rules";
import type { Question } from "./question";
import type { Reached } from "./subgraph";
import type { Subject } from "./subject";
import { WEIGHTS } from "./weights";

const ANY_CHOICE = new Set(RULES.flatMap(({ anyChoice }) => anyChoice.map(stem)));

type Test = (candidate: Candidate, focus: string[]) => boolean;

const isAbout = ({ share }: Candidate): boolean => share >= WEIGHTS.fact;
const givesIt: Test = (candidate) => candidate.givesFact && isAbout(candidate);

/** Whether a line gives each kind of fact. */
const GIVES: Record<Fact, Test> = {
  money: givesIt,
  percent: givesIt,
  number: givesIt,
  date: givesIt,
  person: isAbout,
  speech: (candidate, focus) =>
    focus.every((term) => candidate.nearby.has(term)) &&
    (candidate.by === "other" || (candidate.by === "user" && candidate.givesFact && isAbout(candidate))),
  // An AI's list of possibilities does not say which it was.
  name(candidate, focus) {
    const noun = focus.at(-1);
    if (noun === undefined || ANY_CHOICE.has(noun)) return true;
    if (candidate.kind === "decided" && candidate.nearby.has(noun) && candidate.share >= WEIGHTS.choice) return true;
    return candidate.by !== "assistant" && candidate.nearby.has(noun) && isAbout(candidate);
  },
};

/**
 * What the thread lacks to answer the question, if anything. A question about its state needs only to name it, since
 * the lists answer in any words. One that asks for a fact needs a line with such a fact beside the question's words.
 */
export function lackingIn(
  candidates: Candidate[],
  { match }: Reached,
  { intent, fact }: Question,
  subject: Subject,
): Fact | "words" | undefined {
  const known = new Set(candidates.flatMap(({ held, nearby }) => [...held, ...nearby]));
  const least = intent ? WEIGHTS.known.state : WEIGHTS.known.other;
  const isNamed = subject.share(known) >= least && (intent !== undefined || [...known].some((term) => !isCommon(term)));
  if (!isNamed && !(intent && match >= WEIGHTS.sureMatch)) return "words";
  if (!fact || (intent === "goal" && fact.kind !== "person" && fact.kind !== "speech")) return undefined;
  return candidates.some((candidate) => GIVES[fact.kind](candidate, fact.focus)) ? undefined : fact.kind;
}
