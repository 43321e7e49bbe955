import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { LoggedEvent } from "@/lib/events/event";
import { sourceName } from "@/lib/sites/registry";
import { db } from "@/lib/store/database";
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
import { AttachButton } from "./attach-button";
import { EventKind } from "./event-kind";
import { EventTime } from "./event-time";
import { LinksOut } from "./links-out";
import { chatLink } from "./route";
import { Missing, ViewHeader } from "./view-header";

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

function Timeline({ events, containers }: ThreadLog): JSX.Element {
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
              {run.map((event) => (
                <li key={event.key} class="row">
                  {" "}
                  <a class="clamp grow" href={chatLink({ source, container, id: event.id })} dir="auto">
                    {!inView.has(event) && <span class="tag">{t("otherBranch")}</span>} <EventKind event={event} />{" "}
                    {preview(event)}
                  </a>
                  <LinksOut event={event} container={home.container} />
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
    return thread ? { thread, state: await db.states.get(thread.id), log: await threadLog(thread.id) } : null;
  }, [id]);
  if (found === undefined) return null;
  if (found === null) return <Missing />;
  const { thread, state, log } = found;
  return (
    <>
      <ViewHeader title={thread.title} back="#threads">
        <CopyPacket thread={thread.id} />
      </ViewHeader>
      <ContinueIn thread={thread.id} />
      <div class="card">{state && <StateView lists={state.lists} shown={LISTS} linkTo={chatLink} />}</div>
      {!thread.isSample && (
        <NoteForm thread={thread.id}>
          <AttachButton thread={thread.id} />
        </NoteForm>
      )}
      <Timeline {...log} />
    </>
  );
}
