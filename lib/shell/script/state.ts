import { type Command, type CommandContext, defineCommand } from "just-bash/browser";
import { MOUNT } from "../../vfs/mount";
import type { ShellResult } from "../options";
import { definitions, type Functions, functionRecorders } from "./functions";
import { GLOB_ARRAY } from "./globs";
import { parse, quoted, type Statement } from "./syntax";

/** What a session keeps between scripts, as plain data. The library starts each script afresh. */
export interface ShellState {
  cwd: string;
  /** With the aliases, which the library keeps among them. */
  variables: Record<string, string>;
  /** Commands that bring back arrays, attributes and options. */
  declarations: string;
  functions: Functions;
  exitCode: number;
}

export const ENVIRONMENT = { HOME: MOUNT, USER: "user", LANG: "C.UTF-8", TMPDIR: "/tmp" };

export const newState = (cwd: string): ShellState => ({
  cwd,
  variables: {},
  declarations: "shopt -s expand_aliases",
  functions: {},
  exitCode: 0,
});

const ALIAS = "BASH_ALIAS_";

export const aliasesIn = ({ variables }: ShellState): string[] =>
  Object.keys(variables).flatMap((name) => (name.startsWith(ALIAS) ? [name.slice(ALIAS.length)] : []));

/** Of the lines of `declare -p`, those that say more than a value. Their own quoting of values is not safe to run. */
function attributesIn(listing: string): { flags: string; name: string }[] {
  return [...listing.matchAll(/^declare -(\w+) (\w+)/gm)]
    .map(([, flags = "", name = ""]) => ({ flags, name }))
    .filter(({ name }) => !name.startsWith(GLOB_ARRAY) && !/^(?:BASHOPTS|SHELLOPTS|PIPESTATUS)$/.test(name));
}

const [KEEP, KEEP_ARRAY, EXIT_CODE] = ["wesh:keep", "wesh:keep-array", "wesh:exit-code"];
const CLOSING = parse(
  `{ eval "$(${KEEP} $? "$(declare -p)" "$(compgen -A function)" "$(builtin shopt -p; set +o)")"; } 2>/dev/null`,
);

const done = (stdout = "", exitCode = 0): ShellResult => ({ stdout, stderr: "", exitCode });

/** Carries the state through one script: `opening` goes before it, and `closing` after it. */
export class StateKeeper {
  /** Unset if the script ended before its `closing`. */
  after?: ShellState;
  readonly closing = CLOSING;
  readonly commands: Command[];
  private readonly functions: Map<string, string>;

  constructor(private readonly before: ShellState) {
    this.functions = new Map(Object.entries(before.functions));
    this.commands = [
      ...functionRecorders(this.functions),
      defineCommand(EXIT_CODE, async () => done("", before.exitCode)),
      defineCommand(KEEP, async (args, context) => done(this.keep(args, context))),
      defineCommand(KEEP_ARRAY, async (args) => {
        this.keepArray(args);
        return done();
      }),
    ];
  }

  get opening(): Statement[] {
    // `&&` sets `$?` without tripping `set -e`.
    const restore = `{ ${this.before.declarations}\n${EXIT_CODE} && :; } 2>/dev/null && :`;
    return [...definitions(this.before.functions), ...parse(restore)];
  }

  /** Gives a script that hands over the arrays, which no command can read by itself. */
  private keep([exitCode, listing = "", names = "", options = ""]: string[], { cwd, env }: CommandContext): string {
    const variables: Record<string, string> = {};
    env.forEach((value, name) => {
      variables[name] = value;
    });
    // `noexec` would end the session for good, and `verbose` would print these steps.
    const set = options.split("\n").filter((line) => /^(?:shopt -s|set -o) (?!noexec|verbose)/.test(line));
    const [attributes, defined] = [attributesIn(listing), new Set(names.split("\n"))];
    this.after = {
      cwd,
      variables,
      declarations: [...attributes.map(({ flags, name }) => `declare -${flags} ${name}`), ...set].join("\n"),
      functions: Object.fromEntries([...this.functions].filter(([name]) => defined.has(name))),
      exitCode: Number(exitCode),
    };
    return attributes
      .filter(({ flags }) => /a/i.test(flags))
      .map(
        ({ flags, name }) =>
          `${KEEP_ARRAY} ${/A/.test(flags) ? "A" : "a"} ${name} "\${!${name}[@]}" "\${${name}[@]}"\n`,
      )
      .join("");
  }

  private keepArray([kind, name, ...keysAndValues]: string[]): void {
    const values = keysAndValues.splice(keysAndValues.length / 2);
    const items = keysAndValues.map((key, at) => `[${kind === "A" ? quoted(key) : key}]=${quoted(values[at] ?? "")}`);
    if (this.after)
      this.after.declarations = `declare -${kind} ${name}; ${name}=(${items.join(" ")})\n${this.after.declarations}`;
  }
}
