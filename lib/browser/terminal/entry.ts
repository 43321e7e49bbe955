import type { ShellResult } from "../../shell/options";

/** A path in the plain text of an output. */
export interface Link {
  start: number;
  end: number;
  /** Absolute, and without symbolic links. */
  path: string;
}

export interface Command {
  id: string;
  /** One that is typed while another runs waits its turn. Links are found after the output is shown. */
  stage: "waiting" | "running" | "finished" | "linked";
  script: string;
  /** The folder that it began in. */
  cwd?: string;
  result?: ShellResult;
  /** In its stdout. */
  links?: Link[];
}

/** Tells why the tab's shell was replaced. */
export interface Notice {
  id: string;
  stage: "notice";
  reason: "forgotten" | "mounts";
}

/** One item of a tab's scrollback. */
export type Entry = Command | Notice;

/** Differs whenever the entry does. */
export const stampOf = ({ id, stage }: Entry): string => `${id} ${stage}`;

export const isPending = ({ stage }: Entry): boolean => stage === "waiting" || stage === "running";
