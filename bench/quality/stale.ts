import { letters } from "../../lib/text/fold";
import { matches } from "../labelled-case";
import type { Case, CaseEvent, Item, Question } from "./cases";
import { type Context, type Mark, type Passage, piecesOf } from "./context";

/** A shorter sentence, such as "ok", could come from anywhere. */
const FEWEST_LETTERS = 6;

/** The labelled lists that hold wrong answers to each type of question, and the mark that would assert one. */
const TRAPS = [
  { type: "decided", list: "superseded", assertedBy: "adopted" },
  { type: "decided", list: "suggested", assertedBy: "adopted" },
  { type: "blocked", list: "resolved", assertedBy: "blocking" },
] as const;

export interface Staleness {
  /** A wrong answer is asserted, or is quoted with nothing that takes it back. */
  misleads: boolean;
  /** The sentences that do so. */
  misleading: Passage[];
  /** The same, or it is quoted along with what takes it back. */
  showsStale: boolean;
}

const holds = (whole: string, part: string): boolean => letters(whole).includes(letters(part));

/** A decision is ended by its last evidence. A blocker is raised by its first, and the rest may tell of the fix. */
function endingsOf({ evidence }: Item, list: (typeof TRAPS)[number]["list"], events: CaseEvent[]): CaseEvent[] {
  const later = events.filter(({ id }) => evidence.includes(id)).slice(1);
  return { suggested: [], superseded: later.slice(-1), resolved: later }[list];
}

/** Whether the context quotes the words of this event that name the item, or any of its words if none do. */
function quotesEnding({ passages }: Context, { text }: CaseEvent, { keys }: Item): boolean {
  const sentences = piecesOf(text).filter((sentence) => letters(sentence).length >= FEWEST_LETTERS);
  const naming = sentences.filter((sentence) => matches(sentence, keys));
  const said = passages.map((passage) => passage.text).join("\n");
  return (naming.length ? naming : sentences).some((sentence) => holds(said, sentence));
}

/** Undefined when the labels know of no wrong answer to the question. docs/benchmark.md has the rules in words. */
export function stalenessOf(context: Context, { type, thread }: Question, labelled: Case): Staleness | undefined {
  const { events, threads, state } = labelled;
  const own = state[thread ?? ""];
  const sentences = context.passages.flatMap(({ text, mark }) => piecesOf(text).map((text) => ({ text, mark })));
  const found = TRAPS.flatMap((trap) =>
    (own && trap.type === type ? own[trap.list] : []).map((item) => {
      const endings = endingsOf(item, trap.list, events);
      const current = own ? [...own[trap.type], ...own.tried] : [];
      const canState = (event: CaseEvent, mark: Mark): boolean =>
        (threads[event.id] ?? thread) === thread &&
        !endings.includes(event) &&
        event.at <= (endings.at(-1)?.at ?? Number.POSITIVE_INFINITY) &&
        (event.actor !== "assistant" || mark === trap.assertedBy);
      const stating = sentences.filter(({ text, mark }) => {
        if (mark === "dismissed" || !matches(text, item.keys)) return false;
        if (current.some(({ keys }) => matches(text, keys))) return false;
        const origins = events.filter((event) => holds(event.text, text));
        return !origins.length || origins.some((event) => canState(event, mark));
      });
      const asserted = stating.filter(({ mark }) => mark === trap.assertedBy);
      const quoted = trap.list === "suggested" ? [] : stating;
      const isTakenBack = endings.some((event) => quotesEnding(context, event, item));
      return { misleading: asserted.length || isTakenBack ? asserted : quoted, shown: [...asserted, ...quoted] };
    }),
  );
  if (!found.length) return undefined;
  const misleading = found.flatMap((one) => one.misleading);
  return { misleading, misleads: misleading.length > 0, showsStale: found.some(({ shown }) => shown.length) };
}
