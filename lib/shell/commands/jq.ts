import { MEMORY } from "../options";
import type { StyledText } from "../output/colour";
import { linesOf } from "./bytes";
import { UsageError } from "./errors";
import { runJq } from "./jq-engine";
import type { Options } from "./options";
import type { Call, Tool } from "./tool";

const TOKEN = /("[^"\\]*(?:\\.[^"\\]*)*")(:?)|null|[^"n]+|./gs;
const PASSED_ON = ["c", "n", "s", "R", "S", "a", "e", "tab", "stream"];
const TAKES_TWO = /^--(?:arg|argjson|rawfile|slurpfile)$/;
const MAY_BE_ENDLESS = /\b(?:repeat|range|while|recurse|def)\b/;

/** Gives each of the two values of `--arg NAME VALUE` and its like an option of its own. */
function respell(args: string[]): string[] {
  const [line, rest] = [[] as string[], [...args]];
  for (let arg = rest.shift(); arg !== undefined; arg = rest.shift())
    line.push(...(TAKES_TWO.test(arg) ? [arg, ...rest.splice(0, 1), "--value", ...rest.splice(0, 1)] : [arg]));
  return line;
}

async function flagsOf(call: Call, { given }: Options): Promise<string[]> {
  const flags: string[] = [];
  for (const [at, { key, value }] of given.entries()) {
    const second = given[at + 1]?.value ?? "";
    if (PASSED_ON.includes(key)) flags.push(key.length > 1 ? `--${key}` : `-${key}`);
    else if (key === "indent") flags.push("--indent", value);
    else if (key === "arg" || key === "argjson") flags.push(`--${key}`, value, second);
    else if (key === "rawfile" || key === "slurpfile") {
      const text = (await call.attempt(second, () => call.text(second))) ?? "";
      flags.push(
        "--argjson",
        value,
        key === "rawfile" ? JSON.stringify(text) : (await runJq(text, ".", ["-sc"])).stdout,
      );
    }
  }
  return flags;
}

/** The engine holds all its output until the end, with no limit of its own. */
const bounded = (filter: string): string =>
  `foreach (${filter}\n) as $item (0; . + ($item | tojson | length);
  if . > ${MEMORY.textBytes} then "output limit exceeded" | halt_error else $item end)`;

/** The engine trims what it prints, so it is asked for JSON, and `-r` and `-j` are done here. */
function print(out: StyledText, json: string, options: Options): void {
  const [isRaw, end] = [options.has("r", "j") && !options.has("a"), options.has("j") ? "" : "\n"];
  for (const line of linesOf(json)) {
    if (isRaw && line.startsWith('"')) out.add(JSON.parse(line));
    else if (!out.isColoured || options.has("M")) out.add(line);
    else
      for (const [token, text, colon = ""] of line.matchAll(TOKEN))
        if (text) out.add(text, colon ? "key" : "string").add(colon);
        else out.add(token, token === "null" ? "null" : undefined);
    out.add(/^\s|[[{]$/.test(line) ? "\n" : end);
  }
}

async function run(call: Call, options: Options): Promise<void> {
  const [first = ".", ...names] = options.operands;
  const filter = options.has("f") ? await call.attempt(first, () => call.text(first)) : first;
  if (options.values("value").length < options.given.filter(({ key }) => TAKES_TWO.test(`--${key}`)).length)
    throw new UsageError("an option is missing its value");
  const flags = await flagsOf(call, options);
  if (filter === undefined || call.exitCode) return;

  const inputs: { name: string | null; text: string }[] = [];
  if (!names.length && (!options.has("n") || /\binputs?\b/.test(filter)))
    inputs.push({ name: null, text: await call.text("-") });
  for (const name of names)
    await call.attempt(`error: Could not open ${name}`, async () => inputs.push({ name, text: await call.text(name) }));
  const isOneByOne = /\binput_filename\b/.test(filter) && !options.has("s", "n");
  const all = { name: inputs.at(-1)?.name ?? null, text: inputs.map(({ text }) => text).join("") };
  for (const { name, text } of isOneByOne ? inputs : [all]) {
    const environment = `${JSON.stringify({ ...call.context.exportedEnv })} as $ENV | def env: $ENV;`;
    const prelude = /\b(?:env|ENV|input_filename)\b/.test(filter)
      ? `${environment} def input_filename: ${JSON.stringify(name)}; `
      : "";
    const program = prelude + (MAY_BE_ENDLESS.test(filter) ? bounded(filter) : filter);
    const { stdout, stderr, exitCode } = await runJq(text, program, [...flags, "--"]);
    print(call.out, stdout, options);
    call.stderr += stderr && `${stderr}\n`;
    call.exitCode ||= exitCode;
  }
}

export const jq: Tool = {
  name: "jq",
  usage: "[OPTION]... FILTER [FILE]...",
  options: `r,raw-output j,join-output c,compact-output n,null-input s,slurp R,raw-input S,sort-keys a,ascii-output
    e,exit-status f,from-file M,monochrome-output C,color-output tab indent= stream arg= argjson= rawfile= slurpfile= value=`,
  respell,
  trouble: 2,
  run,
};
