import { withoutRequests } from "../events/command-request";
import { snippet } from "../search/snippet";
import { fold, letters } from "../text/fold";
import { similarity } from "../text/similarity";
import type { Located, Records } from "../vfs/records";
import { RULES } from "./languages/all";
import { type Draft, eventsOf, passagesOf, statementsOf } from "./lines";
import type { Question } from "./question";
import { isIn } from "./span";
import { type Reached, titled } from "./subgraph";
import type { Subject } from "./subject";
import { BOUNDS, FIT, WEIGHTS } from "./weights";

const SAME_TEXT = 0.6;
const ASKS = /[?？]\s*$/;
/** A time to the second, or fields by name, as a program prints them. */
const LOGGED = /\b\d\d:\d\d:\d\d\b|\w=\S{1,100} \w{1,40}=|":\s?[^,]{1,100},\s?"\w{1,40}":/;

/** A line that could be in the answer. */
export interface Candidate extends Draft {
  /** The subject's terms in its own text, and those in its event, its title and the message that it answers. */
  held: Set<string>;
  nearby: Set<string>;
  share: number;
  /** It has the kind of fact that was asked for. */
  givesFact: boolean;
  rank: number;
}

export function repeats(a: Draft, b: Draft): boolean {
  const [first, second] = [letters(a.text), letters(b.text)];
  return first.includes(second) || second.includes(first) || similarity(first, second) > SAME_TEXT;
}

function givesFact({ fact }: Question, { text }: Draft): boolean {
  return fact !== undefined && RULES.some(({ facts }) => facts[fact.kind].given?.test(fold(text)));
}

/** The passages of an event that was found, or an excerpt if its words are only in code, a table or a quotation. */
function passagesFound(from: Located, question: Question, subject: Subject): Draft[] {
  const passages = passagesOf(from);
  const { text, actor } = from.event;
  const inProse = subject.in(passages.map((passage) => passage.text).join("\n"));
  const rest = question.subject.filter((word) => [...subject.in(word)].some((term) => !inProse.has(term)));
  const excerpt = snippet(withoutRequests(text), rest.join(" "));
  const isNeeded = [...subject.in(excerpt)].some((term) => !inProse.has(term));
  return isNeeded ? [...passages, { kind: "excerpt", by: actor, text: excerpt, from }] : passages;
}

function surroundings(subject: Subject): (from?: Located) => Set<string> {
  const known = new Map<number | undefined, Set<string>>();
  return (from) => {
    const answered = from?.event.kind === "message" ? from.opened.conversation.parent(from.event) : undefined;
    const terms =
      known.get(from?.event.key) ??
      subject.in(
        from ? `${titled(from)}\n${withoutRequests(answered?.text.slice(0, BOUNDS.charactersOfEvent) ?? "")}` : "",
      );
    known.set(from?.event.key, terms);
    return terms;
  };
}

/** A thread's statements, and the passages of its latest events and of those that were found. The best come first. */
export async function candidatesIn(
  { thread, events: found }: Reached,
  question: Question,
  subject: Subject,
  records: Records,
): Promise<Candidate[]> {
  const events = await eventsOf(records, thread);
  const statements = await statementsOf(records, thread, [...found, ...events]);
  const foundKeys = new Set(found.map(({ event }) => event.key));
  const outdated = statements.filter(({ kind }) => kind === "superseded");
  const passages = [
    ...found.flatMap((from) => passagesFound(from, question, subject)),
    ...events.slice(-BOUNDS.eventsOfThread).flatMap((from) => (foundKeys.has(from.event.key) ? [] : passagesOf(from))),
  ].map((passage): Draft => {
    const isSuperseded = outdated.some(({ from }) => from?.event.key === passage.from?.event.key);
    return isSuperseded ? { ...passage, isSuperseded } : passage;
  });
  const places = new Map(events.map(({ event }, place) => [event.key, (place + 1) / events.length]));
  const [nearbyOf, worth, { intent, span }] = [surroundings(subject), WEIGHTS.line, question];
  const fit: Partial<Record<Draft["kind"], number>> = FIT[intent ?? "none"];
  // The words that name the thread have done their work, and would only favour its opening lines.
  const naming = subject.in(
    [thread.title, ...statements.flatMap(({ kind, text }) => (kind === "goal" ? [text] : []))].join("\n"),
  );
  const telling = (terms: Set<string>): Set<string> => new Set([...terms].filter((term) => !naming.has(term)));
  const recency = intent === "blocked" || intent === "status" ? worth.blockerRecency : worth.recency;
  return [...statements, ...passages]
    .map((draft: Draft) => {
      const [held, nearby, gives] = [subject.in(draft.text), nearbyOf(draft.from), givesFact(question, draft)];
      const share = subject.share(held, nearby);
      const place = places.get(draft.from?.event.key ?? -1) ?? 0;
      const rank =
        worth.naming * share +
        (1 - worth.naming) * subject.share(telling(held), telling(nearby)) +
        worth.fact * share * Number(gives) +
        worth.list * (fit[draft.kind] ?? 0) +
        recency * (intent === "goal" || intent === "tried" ? 1 - place : place) +
        worth.inSpan * Number(Boolean(span && draft.from && isIn(span, draft.from.event.at))) +
        worth.byAssistant * Number(draft.by === "assistant" && intent !== "suggested") +
        worth.outdated * Number(draft.isSuperseded === true) +
        worth.question * Number(ASKS.test(draft.text)) +
        worth.logged * Number(LOGGED.test(draft.text));
      return { ...draft, held, nearby, share, givesFact: gives, rank };
    })
    .sort((a, b) => b.rank - a.rank);
}
