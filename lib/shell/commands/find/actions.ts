import { filled, kibOf, modeOf, OWNER, octalOf, unescaped } from "../details";
import { entriesOf, followed, statOf } from "../entries";
import { UsageError } from "../errors";
import { runCommand } from "../run-command";
import { formatTime } from "../time-format";
import type { Call } from "../tool";
import { type Found, type Test, TYPE_LETTERS } from "./tests";

/** GNU prints ten digits after a second. */
const TIMES: Record<string, string> = {
  "T@": "%s.%N0",
  "T+": "%F+%T.%N0",
  TS: "%S.%N0",
  TT: "%T.%N0",
  t: "%a %b %e %T.%N0 %Y",
};

async function field(call: Call, found: Found, code: string): Promise<unknown> {
  const { fs } = call.context;
  const { shown, name, depth, root, type } = found;
  const known: Record<string, unknown> = {
    ...{ p: shown, f: name, d: depth, H: root, y: TYPE_LETTERS[type], u: OWNER, g: OWNER },
    h: shown.includes("/") ? shown.slice(0, shown.lastIndexOf("/")) : ".",
    P: shown.slice(root.length).replace(/^\//, ""),
  };
  if (code in known) return known[code];
  if (code === "l") return type === "link" ? fs.readlink(found.path) : "";
  if (code === "Y") return TYPE_LETTERS[(await followed(fs, found)).type];
  const stat = await statOf(fs, found);
  if (/^[Tt]/.test(code)) return formatTime(TIMES[code] ?? `%${code.slice(1)}`, +stat.mtime, call.zone);
  return { s: stat.size, k: kibOf(stat), m: octalOf(stat), M: modeOf(stat) }[code];
}

/** The actions of `find` by name. `atEnd` takes what is left to do after the walk. */
export function findActions(
  call: Call,
  next: () => string,
  atEnd: (work: () => Promise<void>) => void,
): Record<string, () => Test> {
  const { fs } = call.context;
  const printing =
    (text: (found: Found) => string | Promise<string>): Test =>
    async (found) => {
      call.out.add(await text(found));
      return true;
    };
  return {
    "-print": () => printing(({ shown }) => `${shown}\n`),
    "-print0": () => printing(({ shown }) => `${shown}\0`),
    "-printf"() {
      const format = unescaped(next());
      return printing((found) => filled(format, "T.|.", (code) => field(call, found, code)));
    },
    "-delete": () => async (found) =>
      (await call.attempt(`cannot delete '${found.shown}'`, async () => {
        if (found.type === "folder" && (await entriesOf(fs, found)).length)
          throw new Error("ENOTEMPTY: Directory not empty");
        await fs.rm(found.path, { recursive: true });
        return true;
      })) ?? false,
    "-exec"() {
      const words: string[] = [];
      let word = next();
      for (; word !== ";" && !(word === "+" && words.at(-1) === "{}"); word = next()) words.push(word);
      if (!words.length) throw new UsageError("-exec needs a command");
      if (word === ";")
        return async ({ shown }) =>
          !(await runCommand(
            call,
            words.map((one) => one.split("{}").join(shown)),
          ));
      const paths: string[] = [];
      atEnd(async () => {
        if (paths.length && (await runCommand(call, [...words.slice(0, -1), ...paths]))) call.exitCode = 1;
      });
      return ({ shown }) => paths.push(shown) > 0;
    },
  };
}
