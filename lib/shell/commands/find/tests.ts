import { type Entry, entriesOf, followed, orNothing, statOf } from "../entries";
import { UsageError } from "../errors";
import { compiled, fromPosix, glob } from "../patterns";
import { DAY, MINUTE } from "../time-format";
import { parseTime } from "../time-parse";
import type { Call } from "../tool";

export type Found = Entry & { depth: number; root: string };
export type Test = (found: Found) => boolean | Promise<boolean>;

export const TYPE_LETTERS = { file: "f", folder: "d", link: "l" };
const SIZE_UNITS: Record<string, number> = { c: 1, w: 2, b: 512, "": 512, k: 2 ** 10, M: 2 ** 20, G: 2 ** 30 };

/** Reads `+N`, `-N` or `N`, with any unit after it. */
function comparison(text: string, units: string[] = [""]): { fits: (value: number) => boolean; unit: string } {
  const [, sign, digits, unit = ""] = /^([+-]?)(\d+)(\w?)$/.exec(text) ?? [];
  if (!digits || !units.includes(unit)) throw new UsageError(`invalid argument '${text}'`);
  return { unit, fits: (value) => Math.sign(value - Number(digits)) === (sign === "+" ? 1 : sign ? -1 : 0) };
}

/** The tests of `find` by name. Each is given a way to take its argument. */
export function findTests(call: Call, next: () => string): Record<string, () => Test | Promise<Test>> {
  const { fs } = call.context;
  const timeOf = async (found: Found): Promise<number> => +(await statOf(fs, found)).mtime;
  const hasMode =
    (bit: number) =>
    (): Test =>
    async ({ path }) =>
      Boolean(((await orNothing(fs.stat(path)))?.mode ?? 0) & bit);
  const newerThan =
    (at: number): Test =>
    async (found) =>
      (await timeOf(found)) > at;
  let isExtended = false;

  const matching =
    (field: "name" | "shown", pattern: RegExp): Test =>
    (found) =>
      pattern.test(found[field]);
  const leadingTo =
    (pattern: RegExp): Test =>
    async ({ type, path }) =>
      type === "link" && pattern.test(await fs.readlink(path));
  function regex(flags: string): Test {
    // The default syntax is Emacs's: basic, but with a plain `+` and `?`.
    const text = isExtended ? next() : next().replace(/\\.|[+?]/g, (mark) => (mark.length > 1 ? mark : `\\${mark}`));
    return matching("shown", compiled(`^(?:${fromPosix(text, isExtended)})$`, flags));
  }
  function ofType(entryOf: (found: Found) => Entry | Promise<Entry>): Test {
    const letters = next();
    if (!/^[bcdpfls](?:,[bcdpfls])*$/.test(letters)) throw new UsageError(`Unknown argument to -type: ${letters}`);
    return async (found) => letters.includes(TYPE_LETTERS[(await entryOf(found)).type]);
  }
  function aged(unit: number, round: (age: number) => number): Test {
    const { fits } = comparison(next());
    return async (found) => fits(round((Date.now() - (await timeOf(found))) / unit));
  }

  return {
    "-true": () => () => true,
    "-false": () => () => false,
    "-name": () => matching("name", glob(next())),
    "-iname": () => matching("name", glob(next(), true)),
    "-path": () => matching("shown", glob(next())),
    "-wholename": () => matching("shown", glob(next())),
    "-ipath": () => matching("shown", glob(next(), true)),
    "-lname": () => leadingTo(glob(next())),
    "-ilname": () => leadingTo(glob(next(), true)),
    "-regex": () => regex(""),
    "-iregex": () => regex("i"),
    "-regextype"() {
      isExtended = /extended|egrep|awk/.test(next());
      return () => true;
    },
    "-type": () => ofType((found) => found),
    "-xtype": () => ofType((found) => followed(fs, found)),
    "-readable": hasMode(0o400),
    "-writable": hasMode(0o200),
    "-executable": hasMode(0o100),
    "-empty": () => async (found) =>
      found.type === "folder" ? !(await entriesOf(fs, found)).length : !(await statOf(fs, found)).size,
    "-size"() {
      const { fits, unit } = comparison(next(), Object.keys(SIZE_UNITS));
      return async (found) => fits(Math.ceil((await statOf(fs, found)).size / (SIZE_UNITS[unit] ?? 1)));
    },
    "-mtime": () => aged(DAY, Math.floor),
    "-mmin": () => aged(MINUTE, Math.ceil),
    async "-newer"() {
      const file = next();
      const stat = await orNothing(fs.lstat(call.path(file)));
      if (!stat) throw new UsageError(`'${file}': No such file or directory`);
      return newerThan(+stat.mtime);
    },
    "-newermt"() {
      const text = next();
      const at = parseTime(text, call.zone);
      if (at === undefined) throw new UsageError(`invalid date '${text}'`);
      return newerThan(at);
    },
  };
}
