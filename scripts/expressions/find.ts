import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { parseSync, Visitor } from "oxc-parser";

export interface Expression {
  file: string;
  line: number;
  source: string;
  flags: string;
}

const sourceFiles = (): string[] =>
  ["lib", "entrypoints"]
    .flatMap((root) =>
      readdirSync(root, { recursive: true, encoding: "utf8" }).map((name) =>
        path.posix.join(root, ...name.split(path.sep)),
      ),
    )
    .filter((file) => /(?<!\.d)\.tsx?$/.test(file))
    .sort();

function literalsIn(file: string): Expression[] {
  const text = readFileSync(file, "utf8");
  const found: Expression[] = [];
  new Visitor({
    Literal(node) {
      if (!("regex" in node)) return;
      const line = text.slice(0, node.start).split("\n").length;
      found.push({ file, line, source: node.regex.pattern, flags: node.regex.flags });
    },
  }).visit(parseSync(file, text).program);
  return found;
}

/** What the files build as they load. It must run before anything else has imported them. */
async function builtBy(files: string[]): Promise<Expression[]> {
  const found: Expression[] = [];
  const Native = RegExp;
  globalThis.RegExp = new Proxy(Native, {
    construct(target, [pattern, flags]) {
      const built = new target(pattern, flags);
      const caller = new Error().stack?.split("\n")[2]?.replaceAll("\\", "/") ?? "";
      const file = files.find((name) => caller.includes(`/${name}:`));
      if (file)
        found.push({
          file,
          line: Number(/:(\d+):\d+\)?$/.exec(caller)?.[1]),
          source: built.source,
          flags: built.flags,
        });
      return built;
    },
  });
  try {
    for (const file of files) await import(pathToFileURL(path.resolve(file)).href);
  } finally {
    globalThis.RegExp = Native;
  }
  return found;
}

/** Every regular expression of the extension: the literals, and those that are built from parts as a module loads. */
export async function findExpressions(): Promise<Expression[]> {
  const files = sourceFiles();
  const builders = files.filter(
    (file) => /new RegExp\(|\/languages\//.test(file + readFileSync(file, "utf8")) && file.startsWith("lib/"),
  );
  const all = [...files.flatMap(literalsIn), ...(await builtBy(builders))];
  return [...new Map(all.map((one) => [JSON.stringify([one.file, one.source, one.flags]), one])).values()];
}
