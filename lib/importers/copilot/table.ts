import { parse } from "csv-parse/browser/esm";
import { letters } from "../../text/fold";
import { because } from "../causes";
import { UNDECODABLE } from "../decode";
import type { Input, Refusal } from "../format";

/** The names in copilot-activity-history.csv, and in copilot-chat-activity.csv. */
const COLUMNS = {
  title: ["conversation", "chatname"],
  time: ["time", "createdat"],
  author: ["author"],
  text: ["message", "messagecontent"],
};
/** A spreadsheet may have put a title, or `sep=;`, above the header. */
const MOST_LINES_ABOVE = 20;
const LONGEST_ROW = 16 * 1024 * 1024;

export type Cells = Record<keyof typeof COLUMNS | "where", string>;

interface Header {
  line: number;
  delimiter: string;
  names: string[];
}

export function headerIn(head: string): Header | undefined {
  for (const [index, line] of head.split("\n", MOST_LINES_ABOVE + 1).entries()) {
    // A note may quote the table.
    if (/^(?:```|~~~)/.test(line)) break;
    for (const delimiter of line.length < 2000 ? ",;\t|" : "") {
      const names = line.split(delimiter).map(letters);
      if (Object.values(COLUMNS).every((known) => names.some((name) => known.includes(name))))
        return { line: index + 1, delimiter, names };
    }
  }
  return undefined;
}

/** Rows are numbered as a spreadsheet shows them. */
export async function* table(input: Input, { line, delimiter, names }: Header): AsyncGenerator<Cells | Refusal> {
  const found: (Cells | Refusal)[] = [];
  let count = line;
  const take = (record: string[]): null => {
    const where = `row ${++count}`;
    const cell = (known: string[]): string | undefined =>
      record[names.findIndex((name) => known.includes(name))]?.trim();
    const [title, time, author, text] = Object.values(COLUMNS).map(cell);
    // Two exports that were joined have a second header.
    if (!record.join("").trim() || letters(author ?? "") === "author") return null;
    if (record.some((value) => value.includes(UNDECODABLE))) found.push({ where, cause: because("csvNotUtf8") });
    else if (
      title === undefined ||
      time === undefined ||
      author === undefined ||
      text === undefined ||
      record.slice(names.length).some(Boolean)
    )
      found.push({ where, cause: because("cells") });
    else found.push({ where, title, time, author, text });
    return null;
  };
  const parser = parse({
    delimiter,
    record_delimiter: "\n",
    from_line: line + 1,
    ltrim: true,
    relax_quotes: true,
    relax_column_count: true,
    max_record_size: LONGEST_ROW,
    on_record: take,
  });
  const failure = new Promise<Error>((resolve) => parser.on("error", resolve));
  const step = (act: (done: () => void) => void): Promise<Error | undefined> =>
    Promise.race([
      failure,
      new Promise<Error | undefined>((resolve) => act((error?: Error) => resolve(error ?? undefined))),
    ]);

  // The parser's own messages quote the row, which may hold a secret.
  for await (const piece of input.text()) {
    const error = await step((done) => parser.write(piece, done));
    yield* found.splice(0);
    if (error) return yield { where: `row ${count + 1}`, cause: because("notCsv") };
  }
  const error = await step((done) => parser.on("end", done).resume().end());
  yield* found;
  if (error) yield { where: `row ${count + 1}`, cause: because("fileCutShort") };
}
