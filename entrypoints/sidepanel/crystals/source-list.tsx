import type { JSX } from "preact";
import { sourceName } from "@/lib/sites/registry";
import type { CrystalSource } from "@/lib/store/crystals";
import { t } from "@/lib/ui/translate";
import { EventKind } from "../event-kind";
import { EventTime } from "../event-time";
import { OpenOnSite } from "../links-out";
import type { Origin, Origins } from "./origins";
import { countOf } from "./source-count";

/** Names an event by its place, and opens it there. */
export function OriginLink({ origin: { container, link } }: { origin: Origin }): JSX.Element {
  return (
    <a href={link} dir="auto">
      {container.title ?? sourceName(container.source)}
    </a>
  );
}

export function OriginFacts({ origin: { event } }: { origin: Origin }): JSX.Element {
  return (
    <p class="row wrap small muted facts">
      <span class="tag">{sourceName(event.source)}</span>
      {(event.actor !== "assistant" || event.kind !== "message") && <EventKind event={event} />}
      <span class="when">
        <EventTime event={event} />
      </span>
    </p>
  );
}

export function SourceList({ sources, origins }: { sources: CrystalSource[]; origins: Origins }): JSX.Element {
  return (
    <section class="stack cards" aria-label={t("crystalSources")}>
      <h2 class="muted">{t("crystalSources")}</h2>
      <ol class="card stack crystal-sources">
        {sources.map(({ event, adds }, index) => {
          const origin = origins.get(event);
          return (
            <li key={event} class="row">
              <span class="citation">{index + 1}</span>
              <div class="grow">
                <h3>{origin ? <OriginLink origin={origin} /> : t("missing")}</h3>
                <p dir="auto">{adds}</p>
                {origin && <OriginFacts origin={origin} />}
              </div>
              {origin && <OpenOnSite url={origin.event.link ?? origin.container.url} source={origin.event.source} />}
            </li>
          );
        })}
      </ol>
      {countOf(sources) < sources.length && <p class="small muted">{t("crystalSourcesCounted")}</p>}
    </section>
  );
}
