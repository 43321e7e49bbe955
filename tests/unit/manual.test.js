import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { marked } from "marked";
import { expect, test } from "vitest";

const PAGES = [
  ...["README.md", "README.ja.md", "training/README.md"].map(path.normalize),
  ...readdirSync("docs", { recursive: true })
    .filter((name) => name.endsWith(".md"))
    .map((name) => path.join("docs", name)),
];
const SCRIPTS = Object.keys(JSON.parse(readFileSync("package.json", "utf8")).scripts);

/** The anchor that GitHub gives a heading. */
const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, "")
    .replaceAll(" ", "-");

function read(page) {
  const text = readFileSync(page, "utf8");
  const [anchors, links] = [[], []];
  marked.walkTokens(marked.lexer(text), (token) => {
    if (token.type === "heading") anchors.push(anchorOf(token.text));
    if (token.href === undefined || URL.canParse(token.href)) return;
    const [file, anchor] = decodeURI(token.href).split("#");
    links.push({ page, href: token.href, target: file ? path.join(path.dirname(page), file) : page, anchor });
  });
  return { text, anchors, links };
}

const manual = new Map(PAGES.map((page) => [page, read(page)]));
const links = [...manual.values()].flatMap((page) => page.links);

test("every link in the manual leads to a file, and to a heading that it has", () => {
  const broken = links.filter(
    ({ target, anchor }) => !existsSync(target) || (anchor && !manual.get(target)?.anchors.includes(anchor)),
  );
  expect(broken.map(({ page, href }) => `${page}: ${href}`)).toEqual([]);
});

test("every page of the manual is linked from another", () => {
  expect(PAGES.filter((one) => !links.some(({ page, target }) => target === one && page !== one))).toEqual([]);
});

test("every npm script that the manual names exists", () => {
  const unknown = [...manual].flatMap(([page, { text }]) =>
    [...text.matchAll(/npm run ([\w:-]+)/g)]
      .filter(([, name]) => !SCRIPTS.includes(name))
      .map(([command]) => `${page}: ${command}`),
  );
  expect(unknown).toEqual([]);
});
