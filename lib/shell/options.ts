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
