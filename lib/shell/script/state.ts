import { type Command, defineCommand } from "just-bash/browser";
import { MOUNT } from "../../vfs/mount";
import { definitions, type Functions, functionRecorders } from "./functions";
import { GLOB_ARRAY } from "./globs";
import { parse, type Statement } from "./syntax";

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

/** Of the lines of `declare -p`, what the variables' values don't already say. */
function attributesIn(listing: string): string[] {
  return listing.split("\n").flatMap((line) => {
    const [bare, flags = "", name = ""] = /^declare -(\w+) (\w+)/.exec(line) ?? [];
    if (!bare || name.startsWith(GLOB_ARRAY) || /^(?:BASHOPTS|SHELLOPTS|PIPESTATUS)$/.test(name)) return [];
    return [/a/i.test(flags) ? line : bare];
  });
}

const KEEP = "wesh:keep";
const EXIT_CODE = "wesh:exit-code";
const CLOSING = parse(
  `{ ${KEEP} $? "$(declare -p)" "$(compgen -A function)" "$(builtin shopt -p; set +o)"; } 2>/dev/null`,
);

/** Carries the state through one script: `opening` goes before it, and `closing` after it. */
export class StateKeeper {
  /** Unset if the script ended before its `closing`. */
  after?: ShellState;
  readonly closing = CLOSING;
  readonly commands: Command[];

  constructor(private readonly before: ShellState) {
    const functions = new Map(Object.entries(before.functions));
    this.commands = [
      ...functionRecorders(functions),
      defineCommand(EXIT_CODE, async () => ({ stdout: "", stderr: "", exitCode: before.exitCode })),
      defineCommand(KEEP, async ([exitCode, listing = "", names = "", options = ""], { cwd, env }) => {
        const variables: Record<string, string> = {};
        env.forEach((value, name) => {
          variables[name] = value;
        });
        // `noexec` would end the session for good.
        const set = options.split("\n").filter((line) => /^(?:shopt -s|set -o) (?!noexec)/.test(line));
        const defined = new Set(names.split("\n"));
        this.after = {
          cwd,
          variables,
          declarations: [...attributesIn(listing), ...set].join("\n"),
          functions: Object.fromEntries([...functions].filter(([name]) => defined.has(name))),
          exitCode: Number(exitCode),
        };
        return { stdout: "", stderr: "", exitCode: 0 };
      }),
    ];
  }

  get opening(): Statement[] {
    // `&&` sets `$?` without tripping `set -e`.
    const restore = `{ ${this.before.declarations}\n${EXIT_CODE} && :; } 2>/dev/null && :`;
    return [...definitions(this.before.functions), ...parse(restore)];
  }
}
