import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { LoggedEvent } from "@/lib/events/event";
import { sourceName } from "@/lib/sites/registry";
import type { Placement, Thread } from "@/lib/store/rows";
import { clip, oneLine } from "@/lib/text/fold";
import { plain, proseLines } from "@/lib/text/sentences";
import type { ThreadLog } from "@/lib/threads/thread-log";
import { t } from "@/lib/ui/translate";
import { EventMenu } from "../corrections/event-menu";
import { whyLine } from "../corrections/why";
import { EventKind } from "../event-kind";
import { EventTime } from "../event-time";
import { LinksOut } from "../links-out";
import { chatLink } from "../route";
import { ShowMore } from "../show-more";
import { useLasting, useLastingFocus } from "../use-lasting";
import "./style.css";

const PAGE = 60;

function preview({ kind, text }: LoggedEvent): string {
  const start = text.slice(0, 1000);
  if (kind === "commit") return clip(start.split("\n", 1).join(), 200);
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

/** A commit's title is its subject and then its place. The subject is in its row, so the place alone is kept. */
function headingOf(title: string | undefined, { kind, text }: LoggedEvent): { heading?: string; place?: string } {
  const [subject = ""] = text.split("\n", 1);
  if (kind !== "commit" || !title?.startsWith(subject)) return { heading: title };
  return { place: title.slice(subject.length).replace(/^ · /, "") };
}

interface WhyProps {
  event: LoggedEvent;
  placement?: Placement;
  previous?: Placement;
}

/** Left out where the event merely continues its chat, or is there for the same reason as the one above it. */
function Why({ event, placement, previous }: WhyProps): JSX.Element | null {
  if (!placement || placement.reason === "chat") return null;
  const line = whyLine(placement, event);
  return previous && line === whyLine(previous) ? null : <p class="why">{line}</p>;
}

interface TimelineProps extends ThreadLog {
  thread: Thread;
  placements: Map<number, Placement>;
}

export function Timeline({ events, containers, thread, placements }: TimelineProps): JSX.Element {
  const [most, setMost] = useLasting(`timeline ${thread.id}`, PAGE);
  const content = useRef<HTMLElement>(null);
  useLastingFocus(`thread ${thread.id}`, content, true);
  return (
    <section ref={content} class="stack" aria-label={t("timeline")}>
      <h2 class="muted">{t("timeline")}</h2>
      {runsOf(events.slice(-most)).map((run) => {
        const [first] = run;
        const home = containers.get(first?.container ?? "");
        if (!first || !home) return null;
        const { source, id: container, title } = home.container;
        const { heading, place } = headingOf(title, first);
        const inView = new Set(home.conversation.branch());
        return (
          <section key={first.key} class="card run">
            <header class="row small muted">
              <span class="tag">{sourceName(source)}</span>
              {home.conversation.isPartial() && <span class="tag">{t("partial")}</span>}
              {place && <bdi class="run-place">{place}</bdi>}
              <span class="when">
                <EventTime event={first} />
              </span>
            </header>
            {heading && (
              <h3 class="clamp" dir="auto">
                {heading}
              </h3>
            )}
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
                      <bdi>{preview(event)}</bdi>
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
      {events.length > most && <ShowMore label={t("showEarlier")} show={() => setMost(most + PAGE)} />}
    </section>
  );
}
