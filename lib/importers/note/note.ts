import { isMap, isScalar, parseDocument } from "yaml";
import { MAX_TEXT_LENGTH } from "../../events/event";
import type { Sighting } from "../../events/observation";
import { redact } from "../../events/redact";
import { letters, oneLine } from "../../text/fold";
import { hash } from "../../text/hash";
import { because } from "../causes";
import { UNDECODABLE } from "../decode";
import type { Format } from "../format";
import { isCalendarDate } from "../times";
import { authorOf } from "./author";
import { isProse } from "./prose";

const FRONT_MATTER = /^---[ \t]*\n([\s\S]{0,10000}?)\n(?:---|\.\.\.)[ \t]*(?:\n|$)/;
const DATE = /^(\d{4})[-/](\d\d)[-/](\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|[+-]\d\d:?\d\d)?)?$/;
/** A line with fewer letters, such as "Agenda", opens many notes. Stored ids depend on it. */
const TELLING_LETTERS = 40;

type Fields = Map<string, string>;

/** A list or a table in the front matter is a field without a value. */
function split(whole: string): { fields: Fields; text: string } {
  const [block = "", yaml = ""] = FRONT_MATTER.exec(whole) ?? [];
  const { contents } = parseDocument(yaml, { schema: "failsafe" });
  const fields: Fields = new Map();
  if (!isMap(contents)) return { fields, text: whole.trim() };
  for (const { key, value } of contents.items) {
    const written = isScalar(value) ? String(value.value ?? "").trim() : undefined;
    if (written !== "") fields.set(String(key).toLowerCase(), written ?? "");
  }
  return { fields, text: whole.slice(block.length).trim() };
}

/** A day without a time of day is an estimate: its local noon. */
function timeOf(written = ""): Sighting["time"] {
  const [, year, month, day, clock, zone = ""] = DATE.exec(written) ?? [];
  const date = `${year}-${month}-${day}`;
  if (!isCalendarDate(date)) return undefined;
  const at = Date.parse(`${date}T${clock ?? "12:00"}${zone.replace(/(\d\d):?/, "$1:")}`);
  return Number.isNaN(at) ? undefined : { at, timing: clock ? "source" : "estimated" };
}

/** What stays when a note is renamed or edited: its id, its title and date, or else its opening. */
function nameOf(fields: Fields, title: string | undefined, text: string): string {
  const [id, date] = [fields.get("id") || fields.get("uid"), fields.get("created") || fields.get("date")];
  if (id) return hash(["id", id], 16);
  if (title && date) return hash(["dated", title, date], 16);
  const lines = text.split("\n");
  // The first may be a template's question, which the user's own words follow.
  const [, second] = lines.flatMap((line, at) =>
    !line.startsWith("#") && letters(line).length >= TELLING_LETTERS ? at : [],
  );
  const opening = second === undefined ? text : lines.slice(0, second + 1).join("");
  return hash(["opening", title ?? "", date ?? "", letters(opening)], 16);
}

export const note: Format = {
  name: "Note",
  recognises({ head }) {
    const { fields, text } = split(head);
    // Obsidian keeps a drawing as Markdown.
    return !fields.has("excalidraw-plugin") && isProse(text);
  },
  async *read(input) {
    const where = "the note";
    let whole = "";
    for await (const piece of input.text()) {
      whole += piece;
      if (whole.length > MAX_TEXT_LENGTH) return yield { where, cause: because("noteTooLong") };
    }
    if (whole.includes(UNDECODABLE)) return yield { where, cause: because("notUtf8") };

    // Ids are made from the text, and must tell nothing of a secret in it.
    const { fields, text } = split(redact(whole));
    const title = fields.get("title") || /^# +(.+)/.exec(text)?.[1];
    const dates = ["updated", "modified", "date", "created"].map((field) => timeOf(fields.get(field)));
    const saved = input.modifiedAt > 0 ? ({ at: input.modifiedAt, timing: "estimated" } as const) : undefined;
    const sighting: Sighting = {
      ids: [hash([oneLine(text).normalize()], 16)],
      idIsSure: true,
      kind: "note",
      actor: authorOf(text, fields),
      text,
      time: dates.find(Boolean) ?? saved,
      parent: "previous",
    };
    yield { origin: "file", source: "note", container: nameOf(fields, title, text), title, sightings: [sighting] };
  },
};
