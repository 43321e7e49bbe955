import { letters } from "../../text/fold";
import { similarity } from "../../text/similarity";
import { tellingTerms } from "../../text/words";

/** From this likeness, two wordings drawn from one event are one statement. */
export const SAME_STATEMENT = 0.6;

function sharedSubject(a: string, b: string): number {
  const [first, second] = [tellingTerms(a), tellingTerms(b)];
  const shared = [...first].filter((term) => second.has(term)).length;
  return shared && (2 * shared) / (first.size + second.size);
}

/** How surely two statements drawn from the text `source` are the same one, from 0 to 1. */
export function likeness(a: string, b: string, source: string): number {
  const [first, second] = [letters(a), letters(b)];
  if (first === second) return 1;
  const whole = letters(source);
  const [firstAt, secondAt] = [whole.indexOf(first), whole.indexOf(second)];
  if (firstAt < 0 || secondAt < 0) return Math.max(similarity(first, second), sharedSubject(a, b));
  // Two quotations are told apart by where they stand: "We'll go with Redis" is much like "We'll go with Postgres".
  const overlap = Math.min(firstAt + first.length, secondAt + second.length) - Math.max(firstAt, secondAt);
  return Math.max(0, (2 * overlap) / (first.length + second.length));
}
