import { type LoggedEvent, workedAt } from "../../events/event";
import { isAgentReport } from "../../events/report";
import type { Summary } from "../../store/boundaries";
import { db } from "../../store/database";
import type { Reading } from "../../store/readings";
import type { ThreadState } from "../../store/rows";
import { type Evidence, type StateLists, stateLists } from "../../store/statements";
import { clip, oneLine } from "../../text/fold";
import { languageOfLatest } from "../../text/language";
import { plain } from "../../text/sentences";
import { tailOf } from "../compaction/tail";
import { sentenceVectors } from "../embedder/meaning";
import { withReadings } from "../reading/with-readings";
import type { ThreadLog } from "../thread-log";
import { evidenceIn, parentIn } from "../thread-log";
import { stateOf } from "./state";

const MOST_IN_A_LIST = 20;
const MOST_SOURCES = 8;
const LONGEST_GIST = 200;

export function currentEvents({ events, containers }: ThreadLog): LoggedEvent[] {
  // What was said on a branch that the user has left is not the state of the work.
  const inView = new Set([...containers.values()].flatMap(({ conversation }) => conversation.branch()));
  // Nor is a comment that has since been edited: its new version has its id as an alias.
  const latest = new Map(
    events.flatMap((event) => [event.id, ...event.aliases].map((id) => [`${event.container} ${id}`, event])),
  );
  const isEdited = (event: LoggedEvent): boolean =>
    event.kind !== "message" && latest.get(`${event.container} ${event.aliases[0] ?? event.id}`) !== event;
  return events.filter((event) => inView.has(event) && !isEdited(event));
}

/** Every statement of a thread, however many. */
export async function listsOf(log: ThreadLog, mayUse: (reading: Reading) => boolean = () => true): Promise<StateLists> {
  const { containers } = log;
  const parentOf = (event: LoggedEvent): LoggedEvent | undefined => parentIn(log, event);
  const cite = (event: LoggedEvent): Evidence => evidenceIn(log, event);
  const urlOf = ({ container }: LoggedEvent): string | undefined => containers.get(container)?.container.url;
  const events = currentEvents(log);
  const lists = stateOf(events, { parentOf, cite, urlOf, vectorOf: await sentenceVectors(events) });
  const readings = await db.readings
    .where("container")
    .anyOf([...containers.keys()])
    .toArray();
  return withReadings(lists, readings.filter(mayUse), events, cite);
}

/** All that a packet is written from. */
export function threadStateOf(thread: string, log: ThreadLog, all: StateLists, summaries: Summary[]): ThreadState {
  const { events, containers } = log;
  const current = currentEvents(log);
  const lists = stateLists((list) =>
    all[list].filter(({ isPinned, isEdited }, index) => isPinned || isEdited || index < MOST_IN_A_LIST),
  );
  const own = current.filter((event) => event.actor === "user");
  const last = current.findLast((event) => event.kind === "message") ?? current.at(-1);
  // A report is in the lists already, and each has a container of its own.
  const places = events.filter((event) => !isAgentReport(event));
  const sources = [
    ...new Set(
      places.sort((a, b) => workedAt(b) - workedAt(a)).map((event) => containers.get(event.container)?.container),
    ),
  ];
  return {
    thread,
    language: languageOfLatest(own.length ? own : events),
    lists,
    summaries,
    recent: tailOf(log, current, last, summaries),
    sources: sources.slice(0, MOST_SOURCES).flatMap((row) =>
      row
        ? [
            {
              source: row.source,
              title: row.title,
              url: row.url,
              gist: row.isChat ? undefined : gistOf(current.filter((event) => event.container === row.key)),
            },
          ]
        : [],
    ),
  };
}

/** What the user last did there; or else how it began, except that a video or a run matters by how it went on. */
function gistOf(events: LoggedEvent[]): ThreadState["sources"][number]["gist"] {
  const event =
    events.findLast(({ actor }) => actor === "user") ??
    events.findLast(({ kind }) => kind === "video" || kind === "ci_run") ??
    events[0];
  return (
    event && {
      actor: event.actor,
      kind: event.kind,
      text: clip(oneLine(plain(event.text.slice(0, 4 * LONGEST_GIST))), LONGEST_GIST),
    }
  );
}
