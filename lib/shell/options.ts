import type { Mount } from "../store/mounts";
import { EVERYTHING, type Scope } from "../vfs/scope";

export interface Limits {
  /** Of stdout and stderr together. */
  outputBytes: number;
  milliseconds: number;
}

export const LIMITS = {
  script: { outputBytes: 64 * 1024 * 1024, milliseconds: 120_000 },
  terminal: { outputBytes: 256 * 1024, milliseconds: 120_000 },
  /** A coding agent waits for its own tools, and nobody sits at a preview. */
  agent: { outputBytes: 32 * 1024, milliseconds: 30_000 },
  model: { outputBytes: 32 * 1024, milliseconds: 8000 },
} satisfies Record<string, Limits>;

/** Fixed for the life of a shell. */
export interface ShellOptions {
  scope: Scope;
  limits: Limits;
  /** Ignored when the scope's reader is a model. */
  mounts?: Mount[];
  cwd?: string;
  /** Output is for a person: it has colour, and no other control sequence. */
  isTerminal?: boolean;
}

/** The shell of the scripting client. */
export const SCRIPTING: ShellOptions = { scope: EVERYTHING, limits: LIMITS.script };

export interface ShellResult {
  stdout: string;
  stderr: string;
  exitCode: number;
}

/** The same for every shell: a small limit on output doesn't narrow what a pipeline may carry. */
export const MEMORY = {
  /** One variable, or what one command prints. */
  textBytes: 128 * 1024 * 1024,
  tmpBytes: 64 * 1024 * 1024,
  tmpEntries: 10_000,
  braceWords: 100_000,
  /** The turns of one loop, the items of one array, the lines of `seq`. */
  items: 1_000_000,
};

export const INTERRUPTED = { stderr: "^C\n", exitCode: 130 };

/** With the exit code of GNU `timeout`. */
export const timedOut = (milliseconds: number): Omit<ShellResult, "stdout"> => ({
  stderr: `wesh: stopped at the time limit of ${milliseconds / 1000} s\n`,
  exitCode: 124,
});
