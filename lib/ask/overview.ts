import { isDated, workedAt } from "../events/event";
import type { Span } from "../search/named-time";
import { present } from "../store/database";
import type { Thread } from "../store/rows";
import type { StateList } from "../store/statements";
import type { Located, Records } from "../vfs/records";
import type { Answer, Part } from "./answer";
import type { Intent } from "./languages/rules";
import { WORDING } from "./languages/wording";
import { type Draft, eventsOf, partOf, passagesOf, statementsOf } from "./lines";
import type { Question } from "./question";
import { notRecorded } from "./retrieve";
import { datesOf, isIn } from "./span";

const MOST = { threads: 12, threadsRead: 40, ofOneList: 3 };
const USUAL: StateList[] = ["goal", "decided", "blocked"];

const isDuring = (span: Span | undefined, from: Located | undefined): boolean =>
  !span || (from !== undefined && isDated(from.event) && isIn(span, workedAt(from.event)));

/** What a thread adds to an overview: one list of its state, or else its outline. Nothing if it was idle then. */
async function partFor(records: Records, thread: Thread, span?: Span, list?: StateList): Promise<Part | undefined> {
  const all = await eventsOf(records, thread);
  const events = all.filter((located) => isDuring(span, located));
  const statements = await statementsOf(records, thread, all);
  const during = (wanted: StateList): Draft[] =>
    statements.filter(({ kind, from }) => kind === wanted && (kind === "goal" || isDuring(span, from)));
  const lines = list ? during(list).slice(0, MOST.ofOneList) : USUAL.flatMap((kind) => during(kind).slice(0, 1));
  const last = events.findLast(({ event }) => event.actor === "user") ?? events.at(-1);
  if (last && !list && lines.every(({ kind }) => kind === "goal") && lines[0]?.from?.event !== last.event)
    lines.push(...passagesOf(last).slice(0, 1));
  return last && (lines.length || !list) ? partOf(thread, lines) : undefined;
}

/** The latest first. One-offs count only where there is no other work. */
async function threadsFor(records: Records, span?: Span): Promise<Thread[]> {
  const active = span ? [] : await records.activeThreads();
  if (active.length) return active;
  const threads = (await records.threads(span?.from))
    .filter(({ title, firstAt, lastAt }) => title && (!span || (firstAt < span.to && lastAt >= span.from)))
    .sort((a, b) => b.lastAt - a.lastAt);
  const work = threads.filter(({ isOneOff }) => !isOneOff);
  return (work.length ? work : threads).slice(0, span ? MOST.threadsRead : MOST.threads);
}

async function partsFor(records: Records, span?: Span, list?: StateList): Promise<Part[]> {
  const threads = await threadsFor(records, span);
  return present(await Promise.all(threads.map((thread) => partFor(records, thread, span, list))));
}

const listFor = (intent?: Intent): StateList | undefined => (intent === "status" ? undefined : intent);

/** Across threads, in the time that the question names. When that has nothing, it says so and gives the latest work. */
export async function overview(question: Question, records: Records): Promise<Answer> {
  const { language, span } = question;
  const [wording, list] = [WORDING[language], listFor(question.soundsGeneral ? question.list : question.intent)];
  const answer = (parts: Part[], note?: string): Answer => {
    const more = parts.length > MOST.threads ? wording.more(parts.length - MOST.threads) : undefined;
    return {
      route: "overview",
      language,
      note,
      caveat: more,
      parts: parts.slice(0, MOST.threads),
    };
  };
  const asked = await partsFor(records, span, list);
  if (asked.length) return answer(asked);
  const outline = list ? await partsFor(records, span) : [];
  if (outline.length) return answer(outline, wording.emptyList);
  const latest = span ? await partsFor(records) : [];
  return span && latest.length ? answer(latest, wording.emptySpan(datesOf(span))) : notRecorded(question);
}
