import { Actor, MAX_TEXT_LENGTH, Timing } from "../events/event";
import type { Observation, Sighting } from "../events/observation";
import * as z from "../events/zod";
import type { Cause, CauseKind } from "./causes";
import { causeOf, type Format, hasFields, type Input } from "./format";
import { eachRecord } from "./records";
import { isCalendarDate } from "./times";

const ISO_TIME = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:[.,]\d+)?)?) ?(Z|[+-]\d\d(?::?\d\d)?)?)?$/i;
const NOT_TIME: CauseKind = "fieldNotEventTime";
const TOO_LONG: CauseKind = "fieldTooLong";

/** A time without a zone is local, as ISO 8601 has it. */
function parseTime(text: string): number {
  const [, date, time = "00:00", zone = ""] = ISO_TIME.exec(text.trim()) ?? [];
  if (!date || !isCalendarDate(date)) return Number.NaN;
  return Date.parse(
    `${date}T${time.replace(",", ".")}${zone.toUpperCase().replace(/^([+-]\d\d):?(\d\d)?$/, (_, hours, minutes = "00") => `${hours}:${minutes}`)}`,
  );
}

const Name = z.string().check(z.minLength(1, "fieldEmpty" satisfies CauseKind), z.maxLength(2000, TOO_LONG));
const Id = z.pipe(z.union([Name, z.int()], "fieldNotId" satisfies CauseKind), z.transform(String));

const EventLine = z.object({
  id: Id,
  idIsUnsure: z.nullish(z.boolean()),
  at: z.pipe(z.pipe(z.string(NOT_TIME), z.transform(parseTime)), z.number(NOT_TIME)),
  source: Name,
  kind: Name,
  actor: Actor,
  container: Id,
  text: z.string().check(z.maxLength(MAX_TEXT_LENGTH, TOO_LONG)),
  parent: z.nullish(z.union([z.literal(""), Id])),
  afterGap: z.nullish(z.boolean()),
  atIsEstimated: z.nullish(z.boolean()),
  timing: z.catch(z.optional(Timing), undefined),
  title: z.nullish(z.string()),
  url: z.nullish(z.string()),
  opensBranch: z.nullish(z.boolean()),
});

function parentOf({ parent, opensBranch, afterGap }: z.infer<typeof EventLine>): Sighting["parent"] {
  if (parent) return { id: parent };
  return opensBranch ? "root" : afterGap ? "gap" : "previous";
}

export function readEventLine(value: unknown): Observation | Cause {
  const parsed = EventLine.safeParse(value);
  if (!parsed.success) return causeOf(parsed.error, value);
  const { id, at, source, kind, actor, container, text, atIsEstimated, title, url } = parsed.data;
  const timing = atIsEstimated ? (parsed.data.timing === "unknown" ? "unknown" : "estimated") : "source";
  const sighting: Sighting = {
    ids: [id],
    idIsSure: !parsed.data.idIsUnsure,
    kind,
    actor,
    text,
    time: { at, timing },
    parent: parentOf(parsed.data),
  };
  return { origin: "file", source, container, title: title ?? undefined, url: url ?? undefined, sightings: [sighting] };
}

const isEvent = (value: unknown): boolean =>
  ["actor", "container", "source", "kind", "at"].filter((field) => hasFields(value, field)).length >= 3;

/** The first record's text may outlast the head, and hide the fields after it. */
const endsInText = ({ head, glimpse }: Pick<Input, "head" | "glimpse">): boolean =>
  glimpse.length < 2 && !hasFields(glimpse[0], "text") && /^[\s[]{0,100}\{[^{}]{0,2000}"text": ?"/.test(head);

export const eventLines: Format = {
  name: "Baton events",
  recognises: (start) => start.glimpse.some(isEvent) || endsInText(start),
  read: (input) => eachRecord(input, readEventLine),
};
