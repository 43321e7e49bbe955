import type { Command, IFileSystem } from "just-bash/browser";
import type { AskServices } from "../ask/services";
import type { Search } from "../search/index-channel";
import { visible } from "../text/visible";
import { MOUNT } from "../vfs/mount";
import type { Records } from "../vfs/records";
import { recordsIn } from "../vfs/records-in";
import { Sysfs } from "../vfs/sysfs";
import { helpCommand } from "./commands/help";
import { TOOL_NAMES } from "./commands/registry";
import { type Completion, complete } from "./completion";
import { ShellFileSystem } from "./file-system";
import { withMounts } from "./mounts/with-mounts";
import { SCRIPTING, type ShellOptions, type ShellResult } from "./options";
import { forTerminal, spansIn } from "./output/colour";
import { cut } from "./output/cut";
import { askCommand } from "./own-commands/ask";
import { packetCommand } from "./own-commands/packet";
import { searchCommand } from "./own-commands/search";
import type { ScratchEntry } from "./scratch";
import { execute } from "./script/execute";
import { aliasesIn, ENVIRONMENT, newState, type ShellState } from "./script/state";
import { Stop } from "./script/stop";

/** A session as plain data, from which another worker can go on. */
export interface SavedSession {
  state: ShellState;
  /** Left out when `/tmp` is as it was last saved. */
  tmp?: ScratchEntry[];
}

/** One shell session. Its folder, variables, functions, aliases and `/tmp` last from one script to the next. */
export class Wesh {
  private state: ShellState;
  private readonly tree = new ShellFileSystem();
  private readonly fs: IFileSystem;
  private readonly commands: Command[];
  private readonly running = new Set<Stop>();
  /** Why local folders refused the script in hand. The library's commands call every cause "No such file". */
  private readonly causes = new Set<string>();

  constructor(
    index: Search,
    private readonly options: ShellOptions = SCRIPTING,
    services?: AskServices,
  ) {
    const { scope, limits, mounts = [], cwd = MOUNT } = options;
    const records = (): Records => this.tree.sysfs.records;
    this.commands = [
      packetCommand(records),
      searchCommand(records, index),
      askCommand(records, index, scope, services),
      helpCommand(limits),
    ];
    this.state = newState(cwd);
    this.fs = withMounts(this.tree, scope.reader === "user" ? mounts : [], (cause) => this.causes.add(cause));
  }

  get cwd(): string {
    return this.state.cwd;
  }

  private refresh(): void {
    this.tree.sysfs = new Sysfs(recordsIn(this.options.scope));
  }

  complete(line: string): Promise<Completion> {
    if (!this.running.size) this.refresh();
    const { fs, state } = this;
    const names = [...TOOL_NAMES, ...aliasesIn(state), ...Object.keys(state.functions)];
    const commands = [...new Set([...names, "packet", "search", "ask", "help"])];
    return complete(line, { fs, cwd: state.cwd, env: { ...ENVIRONMENT, ...state.variables }, commands });
  }

  async run(script: string): Promise<ShellResult> {
    const { limits, isTerminal = false } = this.options;
    const stop = new Stop(limits.milliseconds);
    this.running.add(stop);
    this.causes.clear();
    this.refresh();
    try {
      const siftAt = this.tree.siftAt.bind(this.tree);
      const setting = { fs: this.fs, siftAt, commands: this.commands, state: this.state, stop, isTerminal };
      const { state, styled, ...whole } = await execute(script, setting);
      this.state = state;
      const isTold = (cause: string): boolean =>
        whole.stderr.includes(cause.startsWith("EROFS") ? "Read-only file system" : cause);
      for (const cause of this.causes) if (!isTold(cause)) whole.stderr += `wesh: ${cause}\n`;
      const { stdout, stderr, exitCode } = cut(whole, limits.outputBytes, stop.reason?.stderr ?? "");
      return isTerminal
        ? { stdout: forTerminal(stdout, spansIn(whole.stdout, styled)), stderr: visible(stderr), exitCode }
        : { stdout, stderr, exitCode };
    } finally {
      stop.release();
      this.running.delete(stop);
      // The tree remembers all that it has read.
      this.refresh();
    }
  }

  /** Ctrl-C: the script ends before its next command, and `run` gives what it has printed. */
  interrupt(): void {
    for (const stop of this.running) stop.now();
  }

  async save(): Promise<SavedSession> {
    return { state: this.state, tmp: await this.tree.saveTmp() };
  }

  async restore({ state, tmp = [] }: SavedSession): Promise<void> {
    this.state = state;
    await this.tree.restoreTmp(tmp);
  }
}
