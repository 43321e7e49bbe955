import { posix } from "node:path";

/** The folders of lib/, lowest layer first. */
const LAYERS = [
  ["text"],
  ["events"],
  ["importers"],
  ["sites"],
  ["store", "models", "workers"],
  ["threads"],
  ["search", "crystals"],
  ["packet"],
  ["vfs"],
  ["handoff", "export"],
  ["ask"],
  ["shell"],
  ["link"],
  ["browser"],
  ["ui"],
];
const OUT_OF_LIBS_REACH = ["entrypoints", "companion", "tests", "bench"];
const EXTENSIONS = [".ts", ".tsx", ".mts", ".js", ".jsx", ".mjs", ".d.ts"];
/** WXT gives the root all four of these names. */
const ROOT_ALIAS = /^(@@?|~~?)\//;

export const SOURCE_FILE = /\.[cm]?[jt]sx?$/;

/** Each file, by its path from the root with forward slashes, and what it imports, as written. */
export type Sources = ReadonlyMap<string, readonly string[]>;

interface Import {
  file: string;
  specifier: string;
  target: string;
}

export function findViolations(sources: Sources): string[] {
  const imports = [...sources].flatMap(([file, specifiers]) =>
    [...new Set(specifiers)].flatMap((specifier) => {
      const target = resolve(file, specifier, sources);
      return target ? { file, specifier, target } : [];
    }),
  );
  const againstLayers = imports.flatMap((edge) => {
    const reason = objectionTo(edge);
    return reason ? `${describe(edge)}: ${reason}` : [];
  });
  const cycles = findCycles(imports).map((cycle) => `Import cycle:\n  ${cycle.map(describe).join("\n  ")}`);
  return [...findStrays([...sources.keys()]), ...againstLayers, ...cycles];
}

function describe({ file, specifier }: Import): string {
  return `${file} imports "${specifier}"`;
}

/** Undefined for a package or an asset. Code outside `sources` keeps its path as written, which tells its folder. */
function resolve(file: string, specifier: string, sources: Sources): string | undefined {
  const [name = "", query = ""] = specifier.split("?");
  const isRelative = /^\.\.?(\/|$)/.test(name);
  if ((!isRelative && !ROOT_ALIAS.test(name)) || /^(raw|url|inline)$/.test(query)) return undefined;

  const path = isRelative ? posix.join(posix.dirname(file), name) : posix.normalize(name.replace(ROOT_ALIAS, ""));
  const stems = [path.replace(SOURCE_FILE, ""), posix.join(path, "index")];
  const candidates = [path, ...stems.flatMap((stem) => EXTENSIONS.map((extension) => stem + extension))];
  const target = candidates.find((candidate) => sources.has(candidate)) ?? path;
  return SOURCE_FILE.test(target) || !posix.extname(target) ? target : undefined;
}

function layerOf(folder = ""): number {
  return LAYERS.findIndex((folders) => folders.includes(folder));
}

function objectionTo({ file, target }: Import): string | undefined {
  const [fromRoot, from] = file.split("/");
  const [toRoot = "", to] = target.split("/");
  if (fromRoot === "lib" && OUT_OF_LIBS_REACH.includes(toRoot)) return `lib never imports ${toRoot}`;
  if (fromRoot !== toRoot || from === to) return undefined;
  if (fromRoot === "entrypoints") return "one entrypoint never imports another";
  // A folder with no layer is reported once, by findStrays.
  if (fromRoot !== "lib" || layerOf(from) < 0) return undefined;
  if (layerOf(to) > layerOf(from)) return `lib/${to} is in a higher layer than lib/${from}`;
  if (layerOf(to) === layerOf(from)) return `lib/${to} is in the same layer as lib/${from}`;
  return undefined;
}

function findStrays(files: string[]): string[] {
  return files.flatMap((file) => {
    const [root, name, ...rest] = file.split("/");
    if (root !== "lib" || layerOf(name) >= 0) return [];
    if (rest.length > 0) return `${file}: lib/${name} has no layer in scripts/layer-rule.ts`;
    return SOURCE_FILE.test(file) ? `${file}: code in lib belongs in the folder of a layer` : [];
  });
}

/** One cycle for each import that leads back into the trail of a depth-first walk. */
function findCycles(imports: Import[]): Import[][] {
  const cycles: Import[][] = [];
  const visited = new Set<string>();
  const visit = (file: string, trail: Import[]): void => {
    const start = trail.findIndex((edge) => edge.file === file);
    if (start >= 0) cycles.push(trail.slice(start));
    if (visited.has(file)) return;
    visited.add(file);
    for (const edge of imports) if (edge.file === file) visit(edge.target, [...trail, edge]);
  };
  for (const { file } of imports) visit(file, []);
  return cycles;
}
