import { isDated, type LoggedEvent, workedAt } from "../events/event";
import { db } from "../store/database";
import type { Lane, Thread, ThreadState } from "../store/rows";
import { clip, oneLine } from "../text/fold";
import { languageOf } from "../text/language";
import { plain } from "../text/sentences";
import { type ThreadLog, threadLog } from "./lookup";
import { stateOf } from "./state";

const BATCH = 20;
const LONGEST_TITLE = 70;
const RECENT_EVENTS = 12;
/** No packet has room for more of one message. */
const LONGEST_RECENT = 9000;
const MOST_SOURCES = 8;
const LONGEST_GIST = 200;
/** With fewer of the user's messages than this, in one place and with nothing settled, a thread is a one-off. So is mere reading. */
const MESSAGES_OF_WORK = 3;

/** Brings the state of the lane's next threads up to date. Runs inside `write`, and returns false when none was behind. */
export async function refreshBatch(lane: Lane): Promise<boolean> {
  const threads = await db.threads.where({ staleIn: lane }).limit(BATCH).toArray();
  for (const { staleIn: _, ...thread } of threads) {
    const log = await threadLog(thread.id);
    const state = summarise(thread.id, log);
    await db.states.put(state);
    await db.threads.put({ ...thread, ...describe(log, state) });
  }
  return threads.length > 0;
}

function summarise(thread: string, { events, containers }: ThreadLog): ThreadState {
  // What was said on a branch that the user has left is not the state of the work.
  const inView = new Set([...containers.values()].flatMap(({ conversation }) => conversation.branch()));
  // Nor is a comment that has since been edited: its new version has its id as an alias.
  const latest = new Map(
    events.flatMap((event) => [event.id, ...event.aliases].map((id) => [`${event.container} ${id}`, event])),
  );
  const isEdited = (event: LoggedEvent): boolean =>
    event.kind !== "message" && latest.get(`${event.container} ${event.aliases[0] ?? event.id}`) !== event;
  const current = events.filter((event) => inView.has(event) && !isEdited(event));
  const parentOf = (event: LoggedEvent): LoggedEvent | undefined =>
    event.parent === "gap" ? undefined : containers.get(event.container)?.conversation.parent(event);
  const lists = stateOf(current, parentOf, ({ source, container, id }) => ({
    source,
    container: containers.get(container)?.container.id ?? container,
    id,
  }));

  const own = current.filter((event) => event.actor === "user");
  const last = current.findLast((event) => event.kind === "message") ?? current.at(-1);
  const sources = [
    ...new Set(
      events.toSorted((a, b) => workedAt(b) - workedAt(a)).map((event) => containers.get(event.container)?.container),
    ),
  ];
  return {
    thread,
    language: languageOf(
      (own.length ? own : events)
        .slice(-RECENT_EVENTS)
        .map((event) => event.text.slice(0, 300))
        .join(" "),
    ),
    lists,
    recent: current
      .filter((event) => event.container === last?.container)
      .slice(-RECENT_EVENTS)
      .map(({ actor, source, text }) => ({ actor, source, text: clip(text, LONGEST_RECENT) })),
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

function describe({ events, containers }: ThreadLog, { lists }: ThreadState): Partial<Thread> {
  const dated = events.filter(isDated);
  const times = (dated.length ? dated : events).map(workedAt).sort((a, b) => a - b);
  const first = dated[0] ?? events[0];
  const home = containers.get(first?.container ?? "");
  // A chat's title is about how it began, so it doesn't suit a thread that the chat drifted into.
  const opensHome = events.some((event) => event === home?.conversation.order[0]);
  const title = (opensHome && home?.container.title) || lists.goal[0]?.text || plain(first?.text.slice(0, 500) ?? "");
  const own = events.filter((event) => event.actor === "user").length;
  const hasState = lists.decided.length + lists.tried.length + lists.blocked.length > 0;
  return {
    title: clip(oneLine(title), LONGEST_TITLE) || "…",
    firstAt: times[0] ?? 0,
    lastAt: times.at(-1) ?? 0,
    isDated: dated.length > 0,
    events: events.length,
    isOneOff: own === 0 || (containers.size < 2 && !hasState && own < MESSAGES_OF_WORK),
  };
}
