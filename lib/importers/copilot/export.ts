import { MAX_TEXT_LENGTH } from "../../events/event";
import { groupBy } from "../../events/group-by";
import type { Observation, Sighting } from "../../events/observation";
import { letters } from "../../text/fold";
import { hash } from "../../text/hash";
import { because } from "../causes";
import type { Format, Input, Refusal } from "../format";
import { type Row, sittings } from "../logs/sittings";
import { type DateOrder, readTime, type WrittenTime } from "../logs/written-time";
import { type Cells, headerIn, table } from "./table";

/** Two chats may share a title, so rows are taken for one chat only until a pause this long. */
const PAUSE_MS = { titled: 6 * 3_600_000, untitled: 30 * 60_000 };
const ACTORS = new Map<string, Sighting["actor"]>([
  ...["human", "user", "you"].map((name) => [name, "user"] as const),
  ...["ai", "bot", "assistant", "copilot", "microsoftcopilot"].map((name) => [name, "assistant"] as const),
]);
/** A spreadsheet counts days from 30 December 1899. */
const SERIAL_OF_1970 = 25_569;
/** Microsoft's own spelling in copilot-chat-activity.csv, which has the month first. */
const WITH_OFFSET = /^\d\d?\/\d\d?\/\d{4} [\d:]{7,8}(?: [AP]M)? [+-]\d\d:\d\d$/;

type Message = Row & Pick<Sighting, "actor" | "text" | "time">;
type Table = () => AsyncIterable<Cells | Refusal>;

function timeOf(cell: string): WrittenTime | undefined {
  if (!/^\d{5}(?:[.,]\d+)?$/.test(cell)) return readTime(cell);
  const at = Math.round((Number(cell.replace(",", ".")) - SERIAL_OF_1970) * 86_400) * 1000;
  return { readings: { "day first": at, "month first": at }, hasZone: false, hasClock: true };
}

/** Found from the first date of the file that can be read only one way. */
async function orderIn(rows: Table): Promise<DateOrder | undefined> {
  for await (const row of rows()) {
    const readings = "time" in row ? timeOf(row.time)?.readings : undefined;
    if (readings && !(readings["day first"] && readings["month first"]))
      return readings["day first"] ? "day first" : "month first";
  }
  return undefined;
}

function messageOf({ where, title, author, text }: Cells, time: Sighting["time"]): Message | Refusal {
  const actor = ACTORS.get(letters(author));
  if (!time) return { where, cause: because("time") };
  if (!actor) return { where, cause: because("author") };
  if (!text) return { where, cause: because("emptyMessage") };
  if (text === "#NAME?") return { where, cause: because("formula") };
  if (text.length > MAX_TEXT_LENGTH) return { where, cause: because("messageTooLong") };
  const pause = title ? PAUSE_MS.titled : PAUSE_MS.untitled;
  return { group: title, pause, at: time.at, characters: text.length, actor, text, time };
}

async function* messages(rows: Table): AsyncGenerator<Message | Refusal> {
  let order: DateOrder | undefined;
  for await (const row of rows()) {
    if ("cause" in row) {
      yield row;
      continue;
    }
    const written = timeOf(row.time);
    const { "day first": dayFirst, "month first": monthFirst } = written?.readings ?? {};
    let at = monthFirst ?? dayFirst;
    if (dayFirst && monthFirst && dayFirst !== monthFirst && !WITH_OFFSET.test(row.time)) {
      order ??= await orderIn(rows);
      if (!order) return yield { where: row.where, cause: because("dayOrMonth", row.time) };
      at = written?.readings[order];
    }
    // Microsoft names no zone, and UTC is a guess.
    yield messageOf(row, at ? { at, timing: written?.hasZone ? "source" : "estimated" } : undefined);
  }
}

/** A prompt and its reply have the same time, and sorting may have left them the wrong way round. */
function promptsFirst(sitting: Message[]): Message[] {
  const ordered: Message[] = [];
  for (const tied of groupBy(sitting, ({ at }) => at).values()) {
    const isBackwards =
      tied[0]?.actor === "assistant" && tied.at(-1)?.actor === "user" && ordered.at(-1)?.actor !== "user";
    for (const message of isBackwards ? tied.reverse() : tied) ordered.push(message);
  }
  return ordered;
}

function observe(sitting: Message[]): Observation {
  const ordered = promptsFirst(sitting);
  const sightings = ordered.map(
    ({ actor, text, time }, index): Sighting => ({
      ids: [],
      idIsSure: false,
      kind: "message",
      actor,
      text,
      time,
      parent: index ? index - 1 : "previous",
    }),
  );
  const [{ group = "", at = 0, text = "" } = {}] = ordered;
  // To the minute, since a spreadsheet drops the seconds.
  const container = `csv-${hash([group, Math.floor(at / 60_000), letters(text)], 16)}`;
  const title = group || undefined;
  return { origin: "file", source: "copilot", container, isProvisional: true, isLoose: true, title, sightings };
}

async function* read(input: Input): AsyncGenerator<Observation | Refusal> {
  const header = headerIn(input.head);
  if (header)
    yield* sittings(
      messages(() => table(input, header)),
      observe,
    );
}

export const copilotExport: Format = {
  name: "Copilot activity history",
  recognises: ({ head }) => headerIn(head) !== undefined,
  read,
};
