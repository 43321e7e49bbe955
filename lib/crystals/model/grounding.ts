import { fold } from "../../text/fold";
import { languageOf } from "../../text/language";
import { terms } from "../../text/words";
import { shared, telling, termsOf, without } from "../../threads/state/subject";
import { type Claim, type Clause, claimOf } from "../relate/claim";
import { isStated, namesRivals } from "../relate/conflicts";
import { standsBy } from "../relate/reversals";
import { has } from "../relate/wordings";

/**
 * Why something that a model wrote is dropped.
 * - `form`: it is not in the schema's form, or is too long. `citation`: it cites no memory that it was given.
 * - `speaker`: it mixes the user's words with another's, or makes a decision of what is none.
 * - `figure`, `name`, `words`: it has one that its memories lack. `sense`: it turns a "not" or an "if" round.
 * - `loss`: it leaves out a reason or another part of a memory. `company`: the article as a whole was dropped.
 */
export type Fault = "form" | "citation" | "speaker" | "figure" | "name" | "words" | "sense" | "loss" | "company";

const LONGEST = 600;
/** A sentence can't be recast without a new word here and there. */
const MOST_NEW_WORDS = 0.2;
/** So much of what a memory is about must be in a line that stands for it. */
const LEAST_KEPT = 0.5;
const NAME = /[\p{L}\d]{0,100}\p{Lu}[\p{L}\d]*|[ァ-ヶー]{2,}|(?<=[ぁ-ん])[a-z]+|(?<![a-z])[a-z]+(?=[ぁ-ん])/gu;
/** Every character counts in an address, a path or code. */
const EXACT = /`[^`]+`|(?<![\w-])[\w-]{1,100}(?:[./_@]|:\/\/)[\w./@-]{0,500}[a-z\d]/gi;
const DIGITS = /\d+/g;

/** Whether the clauses that are most like this one are all on the other side of a "not". */
function differs(clause: Clause, others: readonly Clause[]): boolean {
  const common = others.map((other) => shared(clause.terms, other.terms).length);
  const closest = others.filter((_, index) => common[index] === Math.max(1, ...common));
  return closest.length > 0 && closest.every(({ isDenied }) => isDenied !== clause.isDenied);
}

function hasOtherFigure(line: Claim, evidence: readonly Claim[]): boolean {
  const digits = new Set(evidence.flatMap(({ folded }) => folded.match(DIGITS) ?? []));
  const clauses = evidence.flatMap((claim) => claim.clauses);
  const isGiven = (clause: Clause, figure: Clause["figures"][number]): boolean =>
    clauses.some(
      (other) =>
        !namesRivals(clause, other) &&
        (figure.hasUnit ? isStated(figure, other) : other.figures.some(({ value }) => value === figure.value)),
    );
  return (
    (line.folded.match(DIGITS) ?? []).some((run) => !digits.has(run)) ||
    line.clauses.some((clause) => clause.figures.some((figure) => !isGiven(clause, figure)))
  );
}

function turnsRound(line: Claim, evidence: readonly Claim[]): boolean {
  const clauses = evidence.flatMap((claim) => claim.clauses);
  return (
    line.clauses.some((clause) => differs(clause, clauses)) ||
    evidence.some((claim) => standsBy(line, claim.givenUp) || standsBy(claim, line.givenUp))
  );
}

export interface Setting {
  /** Further words with which the text may name its subject. */
  context?: string;
  /** The passages are decisions of the user's. */
  isDecision?: boolean;
}

/** Whether a text says only what these passages say. */
export function groundingFault(
  text: string,
  passages: readonly string[],
  { context = "", isDecision }: Setting = {},
): Fault | undefined {
  if (!text || text.length > LONGEST) return "form";
  const [line, evidence] = [claimOf(text), passages.map(claimOf)];
  const all = [...passages, context].join("\n");
  if (!passages.some((passage) => languageOf(passage) === languageOf(text))) return "words";
  if (!isDecision && has("deciding", line.folded) && !evidence.some(({ folded }) => has("deciding", folded)))
    return "speaker";
  if (hasOtherFigure(line, [...evidence, claimOf(context)])) return "figure";
  const fresh = without(line.subject, termsOf(all), ...evidence.map((claim) => claim.terms));
  const isNewName = (text.match(NAME) ?? []).some((name) => terms(name).some((term) => fresh.has(term)));
  const isNewAddress = (text.match(EXACT) ?? []).some((exact) => !fold(all).includes(fold(exact).replaceAll("`", "")));
  if (isNewName || isNewAddress) return "name";
  if (fresh.size > MOST_NEW_WORDS * line.subject.size || !shared(line.terms, termsOf(all)).length) return "words";
  return turnsRound(line, evidence) ? "sense" : undefined;
}

/** Whether a text can stand for a passage: it has most of its words, and each of its reasons, conditions and figures. */
export function lossFault(text: string, passage: string): Fault | undefined {
  const [line, { subject, clauses, figures }] = [claimOf(text), claimOf(passage)];
  const isHedged = (all: readonly Clause[]): boolean => all.some((one) => one.isConditional || !one.isAsserted);
  if (isHedged(clauses) && !isHedged(line.clauses)) return "sense";
  if (clauses.some((clause) => clause.isDenied && differs(clause, line.clauses))) return "sense";
  const isLost = ({ terms }: Clause): boolean =>
    terms.size > 1 && !shared(telling(terms).size ? telling(terms) : terms, line.terms).length;
  const isKept = figures.every(({ value }) => line.figures.some((figure) => figure.value === value));
  return shared(subject, line.terms).length < LEAST_KEPT * subject.size || clauses.some(isLost) || !isKept
    ? "loss"
    : undefined;
}
