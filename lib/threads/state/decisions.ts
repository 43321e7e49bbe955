import type { LoggedEvent } from "../../events/event";
import { hasCue } from "../cues";
import { isListed, type Reply } from "./ideas";
import type { Ledger, Saying } from "./ledger";
import type { Pick } from "./picks";
import { leadingTo } from "./quotation";
import { choiceAmongOffered, choiceOf, chosenBy } from "./rivals";
import { affirmedIn, shared, subjectOf, type Terms, telling, termsOf, without } from "./subject";
import { holding, supersede, undoClosest, undoNamed, undoSpokenOf } from "./supersede";
import { LIMITS } from "./thresholds";

/** A longer offer is quoted without the sentence before it, or the offer itself would be cut off. */
const LONGEST_OFFER = 170;

/** An idea that a decision touches on may have been adopted, so it is no longer called unadopted or rejected. */
function adopt(ledger: Ledger, affirmed: Terms, event: LoggedEvent): void {
  for (const entry of ledger.in("suggested"))
    if (ledger.worth(shared(telling(affirmed), subjectOf(entry.text))) >= LIMITS.related) entry.list = "dropped";
  for (const entry of ledger.before(event, "rejected")) {
    const refused = without(subjectOf(entry.text), affirmedIn(entry.text));
    if (refused.size && shared(refused, affirmed).length === refused.size) ledger.close(entry, "superseded", event);
  }
}

/** The same words with another figure: "at most 5 MB", and then "at most 20 MB". */
function isRefigured(earlier: string, later: string): boolean {
  const [a, b] = [earlier, later].map((text) => ({
    figures: (text.match(/\d+/g) ?? []).join(" "),
    words: subjectOf(text.replace(/\d+/g, " ")),
  }));
  if (!a?.figures || !b?.figures || a.figures === b.figures) return false;
  return a.words.size >= 2 && shared(a.words, b.words).length === Math.max(a.words.size, b.words.size);
}

/** `reasons` are the sentences before a change of mind, which often say what went wrong with the old choice. */
export function decide(ledger: Ledger, saying: Saying, event: LoggedEvent, reasons?: Saying[]): void {
  const affirmed = affirmedIn(saying.text);
  undoNamed(ledger, saying.text, event, affirmed, reasons !== undefined);
  const isUndone = ledger.in("superseded").some(({ evidence }) => evidence.includes(event));
  if (reasons && !isUndone && !undoSpokenOf(ledger, reasons, event, affirmed)) undoClosest(ledger, saying, event);
  for (const entry of ledger.before(event, "decided"))
    if (isRefigured(entry.text, saying.text)) ledger.close(entry, "superseded", event);
  adopt(ledger, affirmed, event);
  if (hasCue("bareChange", saying.text)) return;
  ledger.add("decided", [event], { ...saying, ...choiceAmongOffered(ledger, affirmed) });
}

export function reject(ledger: Ledger, saying: Saying, event: LoggedEvent): void {
  const refused = without(subjectOf(saying.text), affirmedIn(saying.text));
  if (!undoNamed(ledger, saying.text, event, new Set()) && refused.size) {
    const undone = holding(ledger, ledger.before(event, "decided"), refused);
    // "No new servers for the queue" shares a word with the choice of a queue, and leaves it standing.
    const both = undone ? shared(refused, chosenBy(undone)) : [];
    if (both.length * 2 > refused.size) supersede(ledger, undone, event, both, new Set());
  }
  for (const entry of ledger.in("suggested")) if (shared(refused, subjectOf(entry.text)).length) entry.list = "dropped";
  // "No verify" is an order, unless it takes something back.
  const isUndoing = ledger.in("superseded").some(({ evidence }) => evidence.includes(event));
  if (isUndoing || termsOf(saying.text).size > 1) ledger.add("rejected", [event], saying);
}

export function decidePicks(
  ledger: Ledger,
  picks: Pick[],
  event: LoggedEvent,
  answered: LoggedEvent,
  reply: Reply,
): void {
  const taken = picks.map(({ idea }) => idea);
  for (const { idea, by } of picks) {
    const choice = choiceOf(idea, reply, termsOf(by.text), taken);
    const isBare = isListed(idea) && !subjectOf(by.text).size && termsOf(by.text).size <= 1;
    const isWhole =
      hasCue("decided", by.own) && subjectOf(by.text).size >= 2 && shared(choice.chosen, termsOf(by.text)).length > 0;
    const text = isBare
      ? idea.text
      : isWhole
        ? by.text
        : leadingTo(idea.form === "offer" && idea.text.length > LONGEST_OFFER ? idea.name : idea.text, by.text);
    const affirmed = new Set([...choice.chosen, ...affirmedIn(by.text)]);
    // The AI's wording can say what its idea replaces, as in "move from X to Y".
    const isUndone = [
      undoNamed(ledger, by.text, event, affirmed),
      undoNamed(ledger, idea.text, event, affirmed),
    ].includes(true);
    if (!isUndone && by.odds.changed >= LIMITS.changed && hasCue("reversal", by.text))
      undoClosest(ledger, { text }, event);
    adopt(ledger, new Set([...affirmed, ...subjectOf(idea.text)]), event);
    for (const entry of ledger.in("suggested"))
      if (entry.evidence[0] === answered && idea.text.includes(entry.text)) entry.list = "dropped";
    ledger.add("decided", [event, answered], { text, ...choice });
  }
}
