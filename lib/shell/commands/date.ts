import { linesOf } from "./bytes";
import { UsageError } from "./errors";
import type { Options } from "./options";
import { formatTime } from "./time-format";
import { parseTime } from "./time-parse";
import type { Tool } from "./tool";

const ISO = { date: "%F", hours: "%FT%H%:z", minutes: "%FT%R%:z", seconds: "%FT%T%:z", ns: "%FT%T,%N%:z" };

function formatOf(options: Options): string {
  const [operand, extra] = options.operands;
  if (extra !== undefined) throw new UsageError(`extra operand '${extra}'`);
  if (operand?.startsWith("+")) return operand.slice(1);
  if (operand !== undefined) throw new UsageError(`invalid date '${operand}'`);
  const precision = options.value("I") ?? options.value("rfc-3339");
  if (precision === undefined) return options.has("R") ? "%a, %d %b %Y %T %z" : "%a %b %e %T %Z %Y";
  const format = Object.entries(ISO).find(([name]) => name.startsWith(precision))?.[1];
  if (!format) throw new UsageError(`invalid argument '${precision}'`);
  return options.has("I") ? format : format.replace("FT", "F ").replace(",", ".");
}

export const date: Tool = {
  name: "date",
  usage: "[OPTION]... [+FORMAT]",
  options: "d,date= f,file= r,reference= u,utc,universal I,iso-8601=? R,rfc-email rfc-3339=",
  async run(call, options) {
    const zone = options.has("u") ? "UTC" : call.zone;
    const [format, reference, file] = [formatOf(options), options.value("r"), options.value("f")];
    const print = (at: number): unknown => call.out.add(`${formatTime(format, at, zone)}\n`);
    if (reference !== undefined)
      return void (await call.attempt(reference, async () =>
        print(+(await call.context.fs.stat(call.path(reference))).mtime),
      ));
    const texts = file
      ? linesOf((await call.attempt(file, () => call.text(file))) ?? "")
      : [options.value("d") ?? "now"];
    for (const text of texts) {
      const at = parseTime(text, zone);
      if (at === undefined) call.complain(`invalid date '${text}'`);
      else print(at);
    }
  },
};
