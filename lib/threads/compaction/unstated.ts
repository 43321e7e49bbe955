import type { Quotation, SummaryLine } from "../../store/boundaries";
import type { StateLists, Statement } from "../../store/statements";
import { entities } from "../../text/entities";
import { letters } from "../../text/fold";
import { tellingTerms, words } from "../../text/words";

/** Only the latest reversals are checked, which bounds the work on a thread of years. */
const MOST_REVERSALS = 50;

const namesIn = (statements: readonly Statement[]): string[] =>
  statements.flatMap(({ text }) => entities(text)).map(({ name }) => name);

/** The names in a thread's superseded decisions. Any that is not the subject of its goal may be the option that lost. */
export function namesGivenUp({ superseded, goal }: StateLists): string[] {
  const subjects = namesIn(goal);
  return namesIn(superseded.slice(0, MOST_REVERSALS)).filter((name) => !subjects.includes(name));
}

/**
 * Whether a quotation may stand beside the statements of its chat: it repeats none of them, and would not bring a
 * superseded decision back as a rule or a request.
 */
export function isUnstated({ text, number }: Quotation, stated: readonly SummaryLine[], givenUp: string[]): boolean {
  const said = letters(text);
  const clashes = (line: SummaryLine): boolean =>
    letters(line.text).includes(said) ||
    said.includes(letters(line.text)) ||
    (line.kind === "superseded" && [...tellingTerms(line.text)].some((term) => tellingTerms(text).has(term)));
  if (stated.some((line) => line.number === number && clashes(line))) return false;
  // A name is known by its capital only inside a sentence, so the words are compared too.
  const named = givenUp.length ? [...words(text), ...entities(text).map(({ name }) => name)] : [];
  return !named.some((name) => givenUp.includes(name));
}
