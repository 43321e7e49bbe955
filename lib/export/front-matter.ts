export type Properties = Record<string, string | number | boolean | string[] | undefined>;

/** What YAML forbids or takes for a line break, and what a reader that knows no front matter would take for markup. */
const UNSAFE = /[\u007f-\u009f\u2028\u2029\ufeff\ufffe\uffff<[`$]|%(?=%)/g;

/** A JSON string is a YAML string too, and stays on its line. */
const quoted = (text: string): string =>
  JSON.stringify(text).replace(UNSAFE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);

function yamlOf(value: NonNullable<Properties[string]>): string {
  if (Array.isArray(value)) return `[${value.map(quoted).join(", ")}]`;
  return typeof value === "string" ? quoted(value) : String(value);
}

/** A Markdown file of front matter and blocks. Properties and blocks that are missing are left out. */
export function page(properties: Properties, blocks: (string | false | undefined)[]): string {
  const lines = Object.entries(properties).flatMap(([name, value]) =>
    value === undefined ? [] : [`${name}: ${yamlOf(value)}\n`],
  );
  return `---\n${lines.join("")}---\n\n${blocks.filter(Boolean).join("\n\n")}\n`;
}
