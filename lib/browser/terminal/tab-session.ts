import { type Completion, noCompletion } from "../../shell/completion";
import { LIMITS, type ShellOptions, type ShellResult } from "../../shell/options";
import type { Mount } from "../../store/mounts";
import { noteFolder, type Tab } from "../../store/terminal-tabs";
import { messageOf } from "../../text/error-message";
import { MOUNT } from "../../vfs/mount";
import type { Scope } from "../../vfs/scope";
import { type Command, isPending, type Notice } from "./entry";
import { findLinks } from "./links";
import { locator } from "./locate";
import { plainText } from "./paint";
import { readingOf } from "./reading";
import { Scrollback } from "./scrollback";

/** What a tab needs of a `ShellSession`, which starts its worker at the first call. */
export interface Shell {
  cwd?: string;
  run(script: string): Promise<ShellResult>;
  complete(line: string): Promise<Completion>;
  interrupt(): void;
  close(): void;
}
export type OpenShell = (options: ShellOptions) => Shell;

/** What the store says of a tab now. */
export interface Standing {
  tab: Tab;
  mounts: Mount[];
  forgets: number;
}

const STOPPED: ShellResult = { stdout: "", stderr: "^C\n", exitCode: 130 };

const reachOf = ({ mounts }: Standing): string =>
  JSON.stringify(mounts.map(({ id, name, isWritable }) => [id, name, isWritable]));

/** A tab's shell and scrollback. Its commands run one at a time, in the order that they were typed. */
export class TabSession {
  readonly scrollback = new Scrollback();
  /** It has been given a command. */
  isUsed = false;
  private readonly scope: Scope;
  private shell: Shell;

  constructor(
    private standing: Standing,
    private readonly openShell: OpenShell,
  ) {
    this.scope = { ...standing.tab.scope, reader: "user" };
    this.shell = this.open();
  }

  private open(): Shell {
    const { tab, mounts } = this.standing;
    return this.openShell({ scope: this.scope, mounts, cwd: tab.cwd, limits: LIMITS.terminal, isTerminal: true });
  }

  private at(stage: Command["stage"]): Command | undefined {
    return this.scrollback.entries.find((entry): entry is Command => entry.stage === stage);
  }

  /** A shell's mounts are fixed, and its memory can't be searched, so a change to either takes a new shell. */
  follow(standing: Standing): void {
    const before = this.standing;
    this.standing = standing;
    if (standing.forgets !== before.forgets) this.restart("forgotten");
    else if (reachOf(standing) !== reachOf(before)) this.restart("mounts");
  }

  private restart(reason: Notice["reason"]): void {
    this.shell.close();
    this.shell = this.open();
    const kept = (reason === "forgotten" ? [] : this.scrollback.entries)
      .filter(({ stage }) => stage !== "waiting")
      .map((entry) => (entry.stage === "running" ? { ...entry, stage: "finished" as const, result: STOPPED } : entry));
    this.scrollback.set([...kept, { id: crypto.randomUUID(), stage: "notice", reason }]);
  }

  run(script: string): void {
    this.isUsed = true;
    this.scrollback.set([...this.scrollback.entries, { id: crypto.randomUUID(), stage: "waiting", script }]);
    this.advance();
  }

  private advance(): void {
    const next = this.at("waiting");
    if (next && !this.at("running"))
      this.execute(next).catch((error: unknown) => console.error("Baton could not wind up a command.", error));
  }

  private async execute(waiting: Command): Promise<void> {
    const { shell, scrollback } = this;
    const { tab, mounts, forgets } = this.standing;
    const before = shell.cwd ?? MOUNT;
    const command = { ...waiting, cwd: before };
    scrollback.update({ ...command, stage: "running" });
    const result = await shell.run(command.script).catch((error: unknown) => {
      shell.close();
      return { stdout: "", stderr: `wesh: ${messageOf(error)}\n`, exitCode: 1 };
    });
    if (shell !== this.shell) return;
    const after = shell.cwd ?? MOUNT;
    scrollback.update({ ...command, stage: "finished", result });
    this.advance();
    if (after !== before) await noteFolder(tab.id, after, forgets);
    const reading = readingOf(command.script, before, after);
    const links = await findLinks(plainText(result.stdout), reading, locator(this.scope, mounts));
    if (links.length) scrollback.update({ ...command, stage: "linked", result, links });
  }

  async complete(line: string): Promise<Completion> {
    return this.at("running") ? noCompletion(line) : this.shell.complete(line);
  }

  /** Ctrl-C also drops what was typed ahead. */
  interrupt(): void {
    this.scrollback.set(this.scrollback.entries.filter(({ stage }) => stage !== "waiting"));
    if (this.at("running")) this.shell.interrupt();
  }

  clear(): void {
    this.scrollback.set(this.scrollback.entries.filter(isPending));
  }

  close(): void {
    this.scrollback.close();
    this.shell.close();
  }
}
