import { isOwnAct, type LoggedEvent } from "../events/event";
import { type Evidence, STATE_LISTS, type StateList, type StateLists } from "../store/statements";
import { entities } from "../text/entities";
import { clip, letters, oneLine } from "../text/fold";
import { isCommon, terms } from "../text/words";
import { cueObject, hasCue } from "./cues";
import { type Remark, remarksOf, sentencesOf } from "./remarks";

const LONGEST_STATEMENT = 240;
/** Plans and suggestions go stale without anybody saying so; only the latest are worth handing on. */
const MOST_KEPT: Partial<Record<StateList, number>> = { goal: 2, next: 3, suggested: 5 };
/** A wish later than this many of the user's messages into a thread is a step, not its goal. */
const OPENING_MESSAGES = 2;

/** The kinds of event with which work is begun, unlike a comment or a commit. */
const REQUESTS = new Set(["message", "issue", "pull_request"]);

type Lists = Record<StateList, Remark[]>;

const subject = (text: string): Set<string> => new Set(terms(text).filter((term) => !isCommon(term)));
const sharedTerms = (a: string, b: string): number => {
  const first = subject(a);
  return [...subject(b)].filter((term) => first.has(term)).length;
};

/** The remark that shares the most with a text, the latest among equals. */
function closest(remarks: Remark[], text: string): Remark | undefined {
  return remarks
    .map((remark) => ({ remark, shared: sharedTerms(remark.text, text) }))
    .filter(({ shared }) => shared > 0)
    .sort((a, b) => a.shared - b.shared)
    .at(-1)?.remark;
}

function move(lists: Lists, remarks: (Remark | undefined)[], from: StateList, to?: StateList): void {
  const moved = lists[from].filter((remark) => remarks.includes(remark));
  lists[from] = lists[from].filter((remark) => !moved.includes(remark));
  if (to) lists[to].push(...moved);
}

/** The earlier decision that a remark undoes. */
function undoneBy(remark: Remark, decided: Remark[]): Remark | undefined {
  // The wording of an adopted option is the AI's, and says nothing of what the user gives up.
  if (remark.adoptedFrom) return undefined;
  const earlier = decided.filter((decision) => decision.event !== remark.event);
  const givenUp = cueObject("givenUp", remark.text);
  if (givenUp !== undefined || remark.kind === "rejected") return closest(earlier, givenUp ?? remark.text);
  if (!hasCue("reversal", remark.text)) return undefined;
  // "Moving to Postgres" names no loser: it is the closest decision, or else the last that also chose a named thing.
  const choosesName = (decision: Remark): boolean => entities(decision.text).length > 0;
  return closest(earlier, remark.text) ?? (choosesName(remark) ? earlier.findLast(choosesName) : undefined);
}

/** The blocker that a remark clears: the one that it names, or for a bare "that worked" the last one in its chat. */
function clearedBy(remark: Remark, blocked: Remark[]): Remark | undefined {
  const named = closest(blocked, remark.text);
  if (named) return named;
  return subject(remark.text).size <= 1
    ? blocked.findLast((blocker) => blocker.event.container === remark.event.container)
    : undefined;
}

function apply(lists: Lists, remark: Remark): void {
  const { kind, text } = remark;
  if (kind === "resolved") {
    move(lists, [clearedBy(remark, lists.blocked)], "blocked", "resolved");
    return;
  }
  // "Let's use that" would mean nothing to the reader of a packet.
  if (!subject(text).size && terms(text).length < 3) return;
  if (kind === "decided" || kind === "rejected") {
    move(lists, [undoneBy(remark, lists.decided)], "decided", "superseded");
    // An idea that a decision touches on may have been adopted, so it is no longer called unadopted.
    move(
      lists,
      lists.suggested.filter((idea) => sharedTerms(idea.text, text) > 0),
      "suggested",
    );
  }
  move(
    lists,
    lists[kind].filter((other) => letters(other.text) === letters(text)),
    kind,
  );
  lists[kind].push(remark);
}

/** Where nobody states a goal, the request that began the work is the nearest thing to one. */
function openingRequest(own: LoggedEvent[]): Remark[] {
  for (const event of own) {
    const said = sentencesOf(event).filter(({ text }) => !hasCue("greeting", text) && terms(text).length > 0);
    const [first] = said;
    if (first)
      return remarksOf(event, undefined).some((remark) => remark.text === first.text)
        ? []
        : [{ kind: "goal", text: first.text, event }];
  }
  return [];
}

/**
 * A thread's state, from its events in order. Statements are quotations, never paraphrases,
 * so that a rule that misfires can misfile the user's words but not invent any.
 */
export function stateOf(
  events: readonly LoggedEvent[],
  parentOf: (event: LoggedEvent) => LoggedEvent | undefined,
  cite: (event: LoggedEvent) => Evidence,
): StateLists {
  const lists = Object.fromEntries(STATE_LISTS.map((list) => [list, [] as Remark[]])) as Lists;
  const own = events.filter((event) => event.actor === "user");
  const opening = (own.some(isOwnAct) ? own.filter(isOwnAct) : own).slice(0, OPENING_MESSAGES);
  for (const event of events)
    for (const remark of remarksOf(event, parentOf(event)))
      if (remark.kind !== "goal" || opening.includes(event)) apply(lists, remark);
  if (!lists.goal.some((goal) => goal.event === opening[0]))
    lists.goal.unshift(...openingRequest(opening.filter(({ kind }) => REQUESTS.has(kind))));

  const statements = (list: StateList): StateLists[StateList] =>
    (list === "goal" ? [...new Map(lists.goal.map((goal) => [goal.text, goal])).values()] : lists[list].toReversed())
      .slice(0, MOST_KEPT[list])
      .map(({ text, event, adoptedFrom }) => ({
        text: clip(oneLine(text), LONGEST_STATEMENT),
        by: event.actor,
        evidence: (adoptedFrom ? [event, adoptedFrom] : [event]).map(cite),
      }));
  return Object.fromEntries(STATE_LISTS.map((list) => [list, statements(list)])) as StateLists;
}
