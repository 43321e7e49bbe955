import { isCommon, stem } from "../text/words";
import type { Candidate } from "./candidates";
import { RULES } from "./languages/all";
import type { Fact, Intent } from "./languages/rules";
import type { Question } from "./question";
import type { Reached } from "./subgraph";
import type { Subject } from "./subject";
import { WEIGHTS } from "./weights";

const ANY_CHOICE = new Set(RULES.flatMap(({ anyChoice }) => anyChoice.map(stem)));

/** The facts that a list holds, in whatever words they are asked for: a goal has its figures, and a blocker its cause. */
const IN_THE_LIST: Partial<Record<Intent, Fact[]>> = {
  goal: ["money", "percent", "number", "date", "name"],
  blocked: ["person", "name"],
  tried: ["name"],
  suggested: ["name"],
  rejected: ["name"],
};

type Test = (candidate: Candidate, focus: string[], asked: string[]) => boolean;

const isAbout = ({ share }: Candidate): boolean => share >= WEIGHTS.fact;
const givesIt: Test = (candidate) => candidate.givesFact && isAbout(candidate);

const hasProperName = (text: string): boolean => RULES.some(({ properName }) => properName.test(text));
/** Some people write no capitals, and any word of theirs may be a name. */
const hasName = (text: string): boolean => /^[^\p{Lu}\p{Script=Hiragana}]*$/u.test(text) || hasProperName(text);
/** An AI's list of possibilities does not say who or which it was. */
const isWitness = (candidate: Candidate): boolean => candidate.by !== "assistant" && isAbout(candidate);
const identifies = (candidate: Candidate): boolean =>
  isWitness(candidate) &&
  (hasName(candidate.text) || RULES.some(({ nameOfThing }) => nameOfThing?.test(candidate.text)));
/** A word of the question is not its answer: 妹 may say who came, but not what she is called. */
const namesSomeone: Test = (candidate, _, asked) =>
  isWitness(candidate) &&
  hasName(asked.filter(hasProperName).reduce((rest, word) => rest.replaceAll(word, "…"), candidate.text));

/** Whether a line gives each kind of fact. */
const GIVES: Record<Fact, Test> = {
  money: givesIt,
  percent: givesIt,
  number: givesIt,
  date: givesIt,
  moment: isAbout,
  person: namesSomeone,
  detail: ({ held, nearby }, focus) =>
    focus.slice(-1).every((noun) => ANY_CHOICE.has(noun) || held.has(noun) || nearby.has(noun)),
  speech: (candidate, focus) =>
    focus.every((term) => candidate.nearby.has(term)) &&
    (candidate.by === "other" || (candidate.by === "user" && candidate.givesFact && isAbout(candidate))),
  name(candidate, focus) {
    const noun = focus.at(-1);
    if (noun === undefined || ANY_CHOICE.has(noun)) return true;
    if (candidate.kind === "decided" && candidate.nearby.has(noun) && candidate.share >= WEIGHTS.choice) return true;
    return (
      candidate.nearby.has(noun) &&
      (identifies(candidate) || (candidate.held.has(noun) && isAbout(candidate) && /\d/.test(candidate.text)))
    );
  },
};

export const knownIn = (candidates: Candidate[]): Set<string> =>
  new Set(candidates.flatMap(({ held, nearby }) => [...held, ...nearby]));

/**
 * What the thread lacks to answer the question, if anything. A question about its state needs only to name it, since
 * the lists answer in any words. One that asks for a fact needs a line with such a fact beside the question's words.
 */
export function lackingIn(
  candidates: Candidate[],
  { match }: Reached,
  { intent, fact, names, subject: asked }: Question,
  subject: Subject,
): Fact | "words" | undefined {
  const known = knownIn(candidates);
  const share = subject.share(known);
  const isNamed = intent
    ? share >= WEIGHTS.known.state || match >= WEIGHTS.sureMatch
    : share >= WEIGHTS.known.other &&
      [...known].some((term) => !isCommon(term)) &&
      names.every((name) => known.has(name) || !subject.terms.includes(name));
  if (!isNamed) return "words";
  if (!fact || (intent && (fact.kind === "detail" || IN_THE_LIST[intent]?.includes(fact.kind)))) return undefined;
  return candidates.some((candidate) => GIVES[fact.kind](candidate, fact.focus, asked)) ? undefined : fact.kind;
}
