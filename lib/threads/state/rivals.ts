import type { LoggedEvent } from "../../events/event";
import type { Idea, Reply } from "./ideas";
import type { Choice, Entry, Ledger } from "./ledger";
import { listOf, ownTerms, rivalsOf } from "./options";
import { affirmedIn, shared, type Terms, telling } from "./subject";
import { LIMITS } from "./thresholds";

// Options that are offered side by side mostly exclude each other, so to take up one is to leave another.

export const chosenBy = (entry: Entry): Terms => entry.chosen ?? affirmedIn(entry.text);

const nameOf = (idea: Idea, reply: Reply): Terms => telling(ownTerms(idea, reply, "name"));

export const namesIn = (reply: Reply): Terms[] => listOf(reply).map((idea) => nameOf(idea, reply));

/** What names an adopted idea, and what names each one beside it. */
export function choiceOf(idea: Idea, reply: Reply, said: Terms, alsoTaken: Idea[]): Required<Choice> {
  const both = shared(nameOf(idea, reply), said);
  return {
    chosen: both.length ? new Set(both) : nameOf(idea, reply),
    passedOver: alsoTaken.length > 1 ? [] : rivalsOf(idea, reply).map((rival) => nameOf(rival, reply)),
  };
}

const isNamed = (ledger: Ledger, name: Terms, said: Terms, isEager = false): boolean =>
  ledger.worth(shared(name, said)) >= (isEager ? 1 : Math.max(1, Math.min(2, name.size / 2)));

/** The same for a decision in the user's own words, if it names one option of a list. */
export function choiceAmongOffered(ledger: Ledger, said: Terms): Choice {
  for (const names of ledger.lists.toReversed()) {
    const [name, ...more] = names.filter((one) => isNamed(ledger, one, said));
    if (name && !more.length)
      return { chosen: new Set(shared(name, said)), passedOver: names.filter((one) => one !== name) };
  }
  return {};
}

/** The decisions that passed over an option which these words now affirm. */
export function outbid(ledger: Ledger, affirmed: Terms, event: LoggedEvent, isChange = false): Entry[] {
  if (ledger.isBusy && event.kind !== "message") return [];
  const isEager = affirmed.size <= 2 || (isChange && !ledger.isBusy);
  return ledger
    .before(event, "decided")
    .filter(
      (entry) =>
        ledger.turn - entry.turn <= LIMITS.rivalLasts &&
        entry.passedOver?.some((rival) => isNamed(ledger, rival, affirmed, isEager)) &&
        !shared(telling(chosenBy(entry)), affirmed).length,
    );
}

/** The user speaks of a rival as their own without saying that they chose it. Neither is then said to be decided. */
export function doubt(ledger: Ledger, affirmed: Terms, event: LoggedEvent): void {
  for (const entry of outbid(ledger, affirmed, event)) entry.list = "dropped";
}
