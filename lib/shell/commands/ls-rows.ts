import type { FsStat } from "just-bash/browser";
import { humanSize, kibOf, modeOf, OWNER } from "./details";
import { type Entry, followed, STYLE_OF } from "./entries";
import { UsageError } from "./errors";
import type { Options } from "./options";
import { DAY, FULL_TIME, formatTime } from "./time-format";
import type { Call } from "./tool";

/** `stat` is there only if the options need it. */
export type Row = Entry & { stat?: FsStat };

const HALF_A_YEAR = (365.2425 * DAY) / 2;
const TIME_STYLES: Record<string, [recent: string, old?: string]> = {
  locale: ["%b %e %R", "%b %e  %Y"],
  iso: ["%m-%d %R", "%F "],
  "long-iso": ["%F %R"],
  "full-iso": [FULL_TIME],
};

export const isLong = (options: Options): boolean => options.has("l", "g", "o", "full-time");

function timeOf(at: number, options: Options, zone?: string): string {
  const style = options.has("full-time") ? "full-iso" : (options.value("time-style") ?? "locale");
  const [recent, old = recent] = style.startsWith("+") ? [style.slice(1)] : (TIME_STYLES[style] ?? []);
  if (recent === undefined || old === undefined) throw new UsageError(`invalid time style '${style}'`);
  return formatTime(at <= Date.now() && Date.now() - at < HALF_A_YEAR ? recent : old, at, zone);
}

export async function printRows(call: Call, options: Options, rows: readonly Row[], hasTotal: boolean): Promise<void> {
  const { out, context } = call;
  const sizeOf = (bytes: number): string => (options.has("h") ? humanSize(bytes) : String(bytes));
  const blocksOf = (kib: number): string => (options.has("h") ? humanSize(kib * 1024) : String(kib));
  const widest = (cell: (stat: FsStat) => string): number =>
    rows.reduce((most, { stat }) => Math.max(most, stat ? cell(stat).length : 0), 0);
  const [sizeWidth, blocksWidth] = [widest(({ size }) => sizeOf(size)), widest((stat) => blocksOf(kibOf(stat)))];
  const markOf = (type: Entry["type"]): string =>
    type === "folder" && options.has("F", "p") ? "/" : type === "link" && options.has("F") ? "@" : "";
  const owners = ["g", "o"].flatMap((without) => (options.has(without) ? [] : [`${OWNER} `])).join("");

  if (hasTotal && (isLong(options) || options.has("s")))
    out.add(`total ${blocksOf(rows.reduce((sum, { stat }) => sum + (stat ? kibOf(stat) : 0), 0))}\n`);
  for (const row of rows) {
    const { stat, type } = row;
    if (stat && options.has("s")) out.add(`${blocksOf(kibOf(stat)).padStart(blocksWidth)} `);
    if (stat && isLong(options))
      out.add(
        `${modeOf(stat)} 1 ${owners}${sizeOf(stat.size).padStart(sizeWidth)} ${timeOf(+stat.mtime, options, call.zone)} `,
      );
    out.add(row.name, STYLE_OF[type]);
    if (type === "link" && isLong(options)) {
      const target = (await followed(context.fs, row)).type;
      out.add(" -> ").add(await context.fs.readlink(row.path), STYLE_OF[target]);
      out.add(target === "folder" && options.has("F") ? "/" : "");
    } else out.add(markOf(type));
    out.add("\n");
  }
}
