import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { LoggedEvent } from "@/lib/events/event";
import { sourceName } from "@/lib/sites/registry";
import { db } from "@/lib/store/database";
import type { Placement, Thread } from "@/lib/store/rows";
import type { StateList } from "@/lib/store/statements";
import { clip, oneLine } from "@/lib/text/fold";
import { plain, proseLines } from "@/lib/text/sentences";
import { findThread } from "@/lib/threads/lookup";
import { type ThreadLog, threadLog } from "@/lib/threads/thread-log";
import { NoteForm } from "@/lib/ui/note-form";
import { StateView } from "@/lib/ui/state-view";
import { ContinueIn, CopyPacket } from "@/lib/ui/thread-actions";
import { t } from "@/lib/ui/translate";
import { useLive } from "@/lib/ui/use-live";
import { AccessDetails } from "../access";
import { AttachButton } from "./attach-button";
import { EventMenu } from "../corrections/event-menu";
import { StatementRow } from "../corrections/statement-row";
import { ThreadHeader } from "../corrections/thread-header";
import { whyLine } from "../corrections/why";
import { ThreadCrystals } from "../crystals/thread-crystals";
import { PastesLink } from "../data/pastes-view";
import { EventKind } from "../event-kind";
import { EventTime } from "../event-time";
import { GraphButton } from "../graph-button";
import { LinksOut } from "../links-out";
import { chatLink } from "../route";
import { Missing } from "../view-header";

const PAGE = 60;
const LISTS: StateList[] = [
  "goal",
  "decided",
  "rejected",
  "blocked",
  "tried",
  "next",
  "suggested",
  "superseded",
  "resolved",
];

function preview({ text }: LoggedEvent): string {
  const start = text.slice(0, 1000);
  return clip(oneLine(plain(proseLines(start).join(" "))) || oneLine(start), 200);
}

/** Events that follow each other in one container, the latest run first. */
function runsOf(events: LoggedEvent[]): LoggedEvent[][] {
  const runs: LoggedEvent[][] = [];
  for (const event of events) {
    if (runs[0]?.[0]?.container === event.container) runs[0].push(event);
    else runs.unshift([event]);
  }
  return runs;
}

interface WhyProps {
  event: LoggedEvent;
  placement?: Placement;
  previous?: Placement;
}

/** Left out where the event merely follows the one above it, or is there for the same reason. */
function Why({ event, placement, previous }: WhyProps): JSX.Element | null {
  if (!placement) return null;
  const line = whyLine(placement, event);
  return previous && (placement.reason === "chat" || line === whyLine(previous)) ? null : <p class="why">{line}</p>;
}

interface TimelineProps extends ThreadLog {
  thread: Thread;
  placements: Map<number, Placement>;
}

function Timeline({ events, containers, thread, placements }: TimelineProps): JSX.Element {
  const [most, setMost] = useState(PAGE);
  return (
    <section class="stack" aria-label={t("timeline")}>
      <h2 class="muted">{t("timeline")}</h2>
      {runsOf(events.slice(-most)).map((run) => {
        const [first] = run;
        const home = containers.get(first?.container ?? "");
        if (!first || !home) return null;
        const { source, id: container, title } = home.container;
        const inView = new Set(home.conversation.branch());
        return (
          <section key={first.key} class="card run">
            <header class="row small muted">
              <span class="tag">{sourceName(source)}</span>
              {home.conversation.isPartial() && <span class="tag">{t("partial")}</span>}
              <span class="when">
                <EventTime event={first} />
              </span>
            </header>
            {title && <h3 dir="auto">{title}</h3>}
            <ol class="events">
              {run.map((event, index) => (
                <li key={event.key} class="row">
                  <div class="grow">
                    <a
                      id={`event-${event.key}`}
                      class="clamp"
                      href={chatLink({ source, container, id: event.id })}
                      dir="auto"
                    >
                      {!inView.has(event) && <span class="tag">{t("otherBranch")}</span>} <EventKind event={event} />{" "}
                      {preview(event)}
                    </a>
                    <Why
                      event={event}
                      placement={placements.get(event.key)}
                      previous={placements.get(run[index - 1]?.key ?? -1)}
                    />
                  </div>
                  <LinksOut event={event} container={home.container} />
                  <EventMenu event={event} thread={thread} about={`event-${event.key}`} />
                </li>
              ))}
            </ol>
          </section>
        );
      })}
      {events.length > most && (
        <button type="button" onClick={() => setMost(most + PAGE)}>
          {t("showEarlier")}
        </button>
      )}
    </section>
  );
}

export function ThreadView({ id }: { id: string }): JSX.Element | null {
  const found = useLive(async () => {
    const thread = await findThread(id);
    if (!thread) return null;
    const placements = new Map(
      (await db.placements.where({ thread: thread.id }).toArray()).map((row) => [row.event, row]),
    );
    return { thread, placements, state: await db.states.get(thread.id), log: await threadLog(thread.id) };
  }, [id]);
  if (found === undefined) return null;
  if (found === null) return <Missing />;
  const { thread, placements, state, log } = found;
  return (
    <>
      <ThreadHeader thread={thread} log={log}>
        <GraphButton kind="thread" id={thread.id} />
        <CopyPacket thread={thread.id} />
      </ThreadHeader>
      <ContinueIn thread={thread.id} />
      <div class="card">
        {state && (
          <StateView
            lists={state.lists}
            shown={LISTS}
            linkTo={chatLink}
            frame={(drawn, statement, list) => (
              <StatementRow thread={thread.id} list={list} statement={statement}>
                {drawn}
              </StatementRow>
            )}
          />
        )}
      </div>
      {!thread.isSample && (
        <NoteForm thread={thread.id}>
          <AttachButton thread={thread.id} />
        </NoteForm>
      )}
      <AccessDetails owner="thread" place={{ thread: thread.id }} />
      <PastesLink thread={thread.id} />
      <ThreadCrystals thread={thread.id} />
      <Timeline {...log} thread={thread} placements={placements} />
    </>
  );
}
