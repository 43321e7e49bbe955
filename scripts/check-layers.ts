import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { parseSync, Visitor } from "oxc-parser";
import { findViolations, SOURCE_FILE } from "./layer-rule";

const ROOTS = ["lib", "entrypoints", "companion"];

function filesUnder(root: string): string[] {
  if (!existsSync(root)) return [];
  return readdirSync(root, { recursive: true, encoding: "utf8" })
    .map((name) => path.posix.join(root, ...name.split(path.sep)))
    .filter((file) => statSync(file).isFile())
    .sort();
}

function importsOf(file: string): string[] {
  if (!SOURCE_FILE.test(file)) return [];
  const { program, errors } = parseSync(file, readFileSync(file, "utf8"));
  if (errors[0]) throw new Error(`${file} cannot be parsed: ${errors[0].message}`);

  const specifiers: string[] = [];
  // The parser's own list of imports leaves out `import("…")` in a type, so the tree is walked instead.
  new Visitor({
    ImportDeclaration: ({ source }) => specifiers.push(source.value),
    ExportAllDeclaration: ({ source }) => specifiers.push(source.value),
    ExportNamedDeclaration: ({ source }) => source && specifiers.push(source.value),
    TSImportType: ({ source }) => specifiers.push(source.value),
    ImportExpression: ({ source }) => {
      if (source.type === "Literal") specifiers.push(String(source.value));
      // The fixed start of a template is enough to tell which folder it reaches into.
      if (source.type === "TemplateLiteral") specifiers.push(source.quasis.map(({ value }) => value.raw).join("*"));
    },
  }).visit(program);
  return specifiers;
}

const files = ROOTS.flatMap(filesUnder);
const violations = findViolations(new Map(files.map((file) => [file, importsOf(file)])));
if (violations.length > 0) {
  console.error(violations.join("\n"));
  process.exitCode = 1;
} else {
  console.log(`${files.length} files keep to the layers, with no import cycles.`);
}
