// @vitest-environment happy-dom
import fc from "fast-check";
import { expect, test } from "vitest";
import { toMarkdown } from "@/lib/sites/markdown/to-markdown";
import { runs, TIMEOUT_MS } from "./mutations";

const TAGS =
  "div p span a pre code ol ul li table thead tr td th blockquote h2 b em del br img math annotation svg button details input sup".split(
    " ",
  );
const ATTRIBUTES = [
  ["class", "katex"],
  ["class", "katex-display"],
  ["class", "language-`"],
  ["class", "whitespace-pre-wrap"],
  ["class", "noise"],
  ["class", "pill"],
  ["href", "http://["],
  ["href", "javascript:("],
  ["start", "1e999"],
  ["start", "x"],
  ["colspan", "99999"],
  ["alt", "]("],
  ["type", "checkbox"],
  ["data-markdown", "forged"],
  ["data-math", ""],
  ["encoding", "application/x-tex"],
  ["hidden", ""],
];

const { tree } = fc.letrec((tie) => ({
  tree: fc.oneof(
    { maxDepth: 5 },
    fc.constantFrom("word", " ", "\n", "```", "|", "語", "\u00a0"),
    fc.tuple(
      fc.constantFrom(...TAGS),
      fc.subarray(ATTRIBUTES, { maxLength: 2 }),
      fc.array(tie("tree"), { maxLength: 4 }),
    ),
  ),
}));

function build(node) {
  if (typeof node === "string") return node;
  const [tag, attributes, children] = node;
  const element = document.createElement(tag);
  for (const [name, value] of attributes) element.setAttribute(name, value);
  element.append(...children.map(build));
  return element;
}

test("any markup becomes Markdown, and takes nothing from what follows it", { timeout: TIMEOUT_MS }, () => {
  const converting = fc.property(fc.array(tree, { maxLength: 5 }), fc.boolean(), (nodes, isTyped) => {
    const parts = [build(["div", [], nodes]), build(["p", [], ["The end"]])];
    expect(toMarkdown(parts, { noise: ".noise", citation: ".pill", isTyped })).toMatch(/The end$/);
  });
  fc.assert(converting, runs(100));
});
