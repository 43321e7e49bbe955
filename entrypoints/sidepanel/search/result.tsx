import { Check, Gem } from "lucide-preact";
import type { JSX } from "preact";
import type { Piece } from "@/lib/search/highlight";
import { sourceName } from "@/lib/sites/registry";
import { type Crystal, isStale } from "@/lib/store/crystals";
import { dateAndTime } from "@/lib/ui/time";
import { t } from "@/lib/ui/translate";
import { EventKind } from "../event-kind";
import { EventTime } from "../event-time";
import { chatLink, crystalLink } from "../route";
import type { EventRow, Row } from "./rows";

const marked = (pieces: Piece[]): (string | JSX.Element)[] =>
  pieces.map(({ text, isMatch }, place) => (isMatch ? <mark key={place}>{text}</mark> : text));

function EventByline({ event }: EventRow): JSX.Element {
  // An AI's message is already under the name of its site.
  const isNamed = event.source === "note" || (event.kind === "message" && event.actor === "assistant");
  return (
    <>
      <EventKind event={event} />
      <span class="grow search-place">{isNamed ? "" : sourceName(event.source)}</span>
      <EventTime event={event} />
    </>
  );
}

function CrystalByline({ crystal }: { crystal: Crystal }): JSX.Element {
  const Icon = crystal.status === "confirmed" ? Check : Gem;
  return (
    <>
      <span class="tag search-status">
        <Icon size={12} />
        {t(`searchStatus_${crystal.status}`)}
      </span>
      <span class="grow">{isStale(crystal) && t("searchStale")}</span>
      <span>{dateAndTime(crystal.at)}</span>
    </>
  );
}

const platformsOf = ({ sources }: Crystal): string =>
  [...new Set(sources.map(({ source }) => sourceName(source)))].join(", ");

export function Result({ row }: { row: Row }): JSX.Element {
  const [href, place] =
    "crystal" in row
      ? [crystalLink(row.crystal.id), platformsOf(row.crystal)]
      : [chatLink({ source: row.event.source, container: row.container.id, id: row.event.id }), row.thread];
  return (
    <li>
      <a class="card stack search-result" href={href} data-status={"crystal" in row ? row.crystal.status : undefined}>
        <span class="row small muted">
          {"crystal" in row ? <CrystalByline crystal={row.crystal} /> : <EventByline {...row} />}
        </span>
        {row.title && (
          <span class="search-title clamp" dir="auto">
            {marked(row.title)}
          </span>
        )}
        {row.snippet.some(({ text }) => text) && <span dir="auto">{marked(row.snippet)}</span>}
        {place && (
          <span class="small muted search-place" dir="auto">
            {place}
          </span>
        )}
      </a>
    </li>
  );
}
