import type { LoggedEvent } from "../../events/event";
import { entities } from "../../text/entities";
import { cueObjects, hasCue } from "../cues";
import type { Entry, Ledger, Saying } from "./ledger";
import { bypass } from "./obstacles";
import { leadingTo } from "./quotation";
import { chosenBy, outbid } from "./rivals";
import { affirmedIn, isTelling, shared, subjectOf, type Terms, termsOf, without } from "./subject";
import { LIMITS } from "./thresholds";

/** Then some decision shares a word with whatever is said. */
const isCrowded = (ledger: Ledger, decisions: Entry[]): boolean =>
  ledger.isBusy || decisions.length > LIMITS.fewDecisions;

/** Supersedes a decision, and every other that says the same in other words. */
export function supersede(
  ledger: Ledger,
  entry: Entry | undefined,
  event: LoggedEvent,
  name: readonly string[],
  kept: Terms,
): void {
  if (!entry) return;
  const rare = name.filter(
    (term) => term.length > 1 && isTelling(term) && !kept.has(term) && ledger.worth([term]) >= LIMITS.related / 2,
  );
  // A choice is often made in a chat, and then written down or committed in fewer words.
  const held = (other: Entry): number => rare.filter((term) => affirmedIn(other.text).has(term)).length;
  const decisions = ledger.before(event, "decided");
  const isRestating = (other: Entry): boolean =>
    !ledger.isBusy &&
    Math.abs(other.madeAt - entry.madeAt) <= LIMITS.restatedWithin &&
    !decisions.some((sibling) => sibling.madeAt === other.madeAt && held(sibling) > held(other));
  const twins = decisions.filter(
    (other) => held(other) > Number(ledger.isBusy) && (held(other) === rare.length || isRestating(other)),
  );
  for (const undone of new Set([entry, ...twins])) {
    ledger.close(undone, "superseded", event);
    bypass(ledger, undone, event);
  }
}

/** The decision that holds the most of these words. */
export function holding(ledger: Ledger, entries: Entry[], words: Terms): Entry | undefined {
  const score = (entry: Entry): number => {
    const both = shared(words, new Set([...affirmedIn(entry.text), ...chosenBy(entry)]));
    if (isCrowded(ledger, entries)) return both.length === words.size && both.some(isTelling) ? both.length : 0;
    return both.length === words.size
      ? Math.max(both.length - 1, ledger.worth(both))
      : ledger.worth(both.filter(isTelling)) + both.filter((term) => /^\d\d$/.test(term)).length / 2;
  };
  return entries
    .filter((entry) => score(entry) >= LIMITS.related)
    .sort((a, b) => score(a) - score(b))
    .at(-1);
}

/** Supersedes what a saying gives up by name, and options to which it now prefers a rival. Says whether there was any. */
export function undoNamed(
  ledger: Ledger,
  text: string,
  event: LoggedEvent,
  affirmed = affirmedIn(text),
  isChange = false,
): boolean {
  const earlier = new Set(ledger.in("superseded"));
  for (const phrase of cueObjects("givenUp", text)) {
    const object = termsOf(phrase);
    // To remove the Postgres logs is not to give up Postgres.
    const head = hasCue("standIn", phrase) ? undefined : [...object].at(-1);
    const decisions = ledger.before(event, "decided").filter((entry) => !head || termsOf(entry.text).has(head));
    const undone = object.size ? holding(ledger, decisions, object) : undefined;
    supersede(ledger, undone, event, undone ? shared(object, termsOf(undone.text)) : [], affirmed);
  }
  // To keep something is not to take up an option that was passed over.
  const isKeeping = hasCue("keeping", text) && !hasCue("reversal", text);
  for (const entry of isKeeping ? [] : outbid(ledger, affirmed, event, isChange))
    supersede(ledger, entry, event, [...chosenBy(entry)], affirmed);
  const undone = ledger.in("superseded").filter((entry) => !earlier.has(entry));
  // What was built and then given up has been tried.
  const built = undone.find(({ evidence }) => evidence[0].kind === "commit");
  if (built && !ledger.isBusy)
    ledger.add("tried", [event, built.evidence[0]], { text: leadingTo(built.text, text), isMinor: true });
  return undone.length > 0;
}

/** "Moving to Postgres" names no loser: it is the closest decision, or the last that also chose a named thing, or the only one. */
export function undoClosest(ledger: Ledger, saying: Saying, event: LoggedEvent): void {
  const affirmed = affirmedIn(saying.text);
  const isReaffirmed = ({ chosen }: Entry): boolean =>
    !!chosen?.size && shared(chosen, affirmed).length === chosen.size;
  const earlier = ledger.before(event, "decided").filter((entry) => !isReaffirmed(entry));
  if (isCrowded(ledger, earlier)) {
    supersede(ledger, ledger.closest(earlier, saying, 3 * LIMITS.related), event, [], new Set());
    return;
  }
  const choosesName = ({ text }: Saying): boolean => entities(text).length > 0;
  const undone =
    ledger.closest(earlier, saying) ??
    (choosesName(saying) ? earlier.findLast(choosesName) : undefined) ??
    (earlier.length === 1 && hasCue("reversal", saying.text) ? earlier[0] : undefined);
  supersede(ledger, undone, event, [...(undone?.chosen ?? [])], affirmedIn(saying.text));
}

/** Supersedes the decision that these sentences speak of, the latest sentence first. Says whether there was one. */
export function undoSpokenOf(ledger: Ledger, sayings: Saying[], event: LoggedEvent, kept: Terms = new Set()): boolean {
  const earlier = ledger.before(event, "decided");
  return sayings.toReversed().some(({ text }) => {
    const named = (entry: Entry): string[] => shared(without(subjectOf(text), kept), chosenBy(entry));
    const least = LIMITS.related * (isCrowded(ledger, earlier) ? 2 : 1);
    const undone = earlier
      .filter((entry) => ledger.worth(named(entry)) >= least)
      .sort((a, b) => ledger.worth(named(a)) - ledger.worth(named(b)))
      .at(-1);
    supersede(ledger, undone, event, undone ? named(undone) : [], kept);
    return undone !== undefined;
  });
}
