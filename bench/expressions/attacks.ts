import { type AST, RegExpParser } from "@eslint-community/regexpp";

/** A text that may make an expression backtrack: its start, and then a part that is repeated. */
export interface Attack {
  start: string;
  pump: string;
}

/** One of each kind of character that the project's expressions tell apart. */
const CHARACTERS = [..."a1 .A-\n_/*あア漢,:'\"`[(<{\\#>|=?!~@$、。ー\t\r"];
const MOST_EXAMPLES = 14;
/** A repetition with a limit this high costs as much as one with none, on the texts that are tried. */
const MANY = 2000;

type Node = AST.Element | AST.Alternative;

/** Texts for each repetition of an expression: some that stay in it, and some that enter it again and again. */
export function attacksOn(source: string, flags: string): Attack[] {
  const members = new Map<string, string[]>();
  function membersOf({ raw }: Node): string[] {
    if (!members.has(raw)) {
      const pattern = new RegExp(`^${raw}$`, flags.replace(/[gym]/g, ""));
      members.set(
        raw,
        [...new Set([...CHARACTERS, ...raw])].filter((one) => pattern.test(one)).slice(0, MOST_EXAMPLES),
      );
    }
    return members.get(raw) ?? [];
  }
  /** Short texts that the node matches. Assertions are taken to hold. */
  function examples(node: Node): string[] {
    if (node.type === "Character") return [String.fromCodePoint(node.value)];
    if (node.type === "Assertion" || node.type === "Backreference") return [""];
    if (node.type === "Quantifier") return examples(node.element).map((one) => one.repeat(node.min));
    if (node.type === "Group" || node.type === "CapturingGroup")
      return node.alternatives.flatMap(examples).slice(0, MOST_EXAMPLES);
    if (node.type !== "Alternative") return membersOf(node);
    const parts = node.elements.map(examples);
    const count = Math.max(1, ...parts.map((part) => part.length));
    return Array.from({ length: count }, (_, index) => parts.map((part) => part[index] ?? part[0] ?? "").join(""));
  }
  const attacks = new Map<string, Attack>();
  function visit(node: Node, start: string, after: string): void {
    if (node.type === "Alternative") {
      const parts = node.elements.map((element) => examples(element)[0] ?? "");
      for (const [index, element] of node.elements.entries())
        visit(element, start + parts.slice(0, index).join(""), parts.slice(index + 1).find(Boolean) ?? after);
    } else if (node.type === "Quantifier") {
      if (node.max >= MANY)
        for (const one of new Set(examples(node.element)))
          for (const pump of [one, start + one, `${start + one} `, start + one + after, one + after, `a${one}`])
            if (pump) attacks.set(`${start}\0${pump}`, { start, pump });
      visit(node.element, start, after);
    } else if ("alternatives" in node) for (const alternative of node.alternatives) visit(alternative, start, after);
  }
  const options = { unicode: flags.includes("u"), unicodeSets: flags.includes("v") };
  for (const alternative of new RegExpParser().parsePattern(source, 0, source.length, options).alternatives)
    visit(alternative, "", "");
  return [...attacks.values()];
}
