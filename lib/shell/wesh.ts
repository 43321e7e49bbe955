import { Bash, getCommandNames, type IFileSystem } from "just-bash/browser";
import type { AskServices } from "../ask/services";
import type { Search } from "../search/index-channel";
import { MOUNT } from "../vfs/mount";
import type { Records } from "../vfs/records";
import { recordsIn } from "../vfs/records-in";
import { Sysfs } from "../vfs/sysfs";
import { askCommand } from "./ask-command";
import { type Completion, complete } from "./completion";
import { ShellFileSystem } from "./file-system";
import { grepCommand } from "./grep-command";
import { withMounts } from "./mounts/with-mounts";
import { SCRIPTING, type ShellOptions, type ShellResult } from "./options";
import { packetCommand } from "./packet-command";
import { searchCommand } from "./search-command";

/** One shell session. Its folder, variables and `/tmp` last from one script to the next. */
export class Wesh {
  cwd: string;
  private env: Record<string, string> = { HOME: MOUNT };
  private readonly tree = new ShellFileSystem();
  private readonly fs: IFileSystem;
  private readonly commands: string[];
  private readonly bash: Bash;

  constructor(
    index: Search,
    private readonly options: ShellOptions = SCRIPTING,
    services?: AskServices,
  ) {
    const { scope, limits, mounts = [], cwd = MOUNT } = options;
    const records = (): Records => this.tree.sysfs.records;
    const own = [
      grepCommand(this.tree),
      packetCommand(records),
      searchCommand(records, index),
      askCommand(records, index, scope, services),
    ];
    this.cwd = cwd;
    this.fs = withMounts(this.tree, scope.reader === "user" ? mounts : []);
    this.commands = [...new Set([...getCommandNames(), ...own.map(({ name }) => name)])];
    this.bash = new Bash({
      fs: this.fs,
      cwd,
      env: this.env,
      customCommands: own,
      executionLimits: {
        maxExecutionTimeMs: limits.milliseconds,
        maxOutputSize: SCRIPTING.limits.outputBytes,
        maxStringLength: SCRIPTING.limits.outputBytes,
      },
    });
  }

  private refresh(): void {
    this.tree.sysfs = new Sysfs(recordsIn(this.options.scope));
  }

  complete(line: string): Promise<Completion> {
    this.refresh();
    return complete(line, { fs: this.fs, cwd: this.cwd, env: this.env, commands: this.commands });
  }

  async run(script: string): Promise<ShellResult> {
    this.refresh();
    try {
      const { stdout, stderr, exitCode, env } = await this.bash.exec(script, { cwd: this.cwd, env: this.env });
      this.env = env;
      this.cwd = env.PWD ?? this.cwd;
      return { stdout, stderr, exitCode };
    } catch (error) {
      // The library throws when a redirection fails, where a shell would report it.
      return { stdout: "", stderr: `wesh: ${error instanceof Error ? error.message : error}\n`, exitCode: 1 };
    }
  }
}
