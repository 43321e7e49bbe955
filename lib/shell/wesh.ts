import { Bash } from "just-bash/browser";
import type { Search } from "../search/index-channel";
import { MOUNT } from "../vfs/mount";
import type { Records } from "../vfs/records";
import { Sysfs } from "../vfs/sysfs";
import { ShellFileSystem } from "./file-system";
import { grepCommand } from "./grep-command";
import { packetCommand } from "./packet-command";
import { searchCommand } from "./search-command";

const MOST_OUTPUT = 64 * 1024 * 1024;
const LONGEST_RUN_MS = 120_000;

export interface ShellResult {
  stdout: string;
  stderr: string;
  exitCode: number;
}

/** One shell session. Its folder, variables and `/tmp` last from one script to the next. */
export class Wesh {
  cwd: string;
  private env: Record<string, string> = { HOME: MOUNT };
  private readonly fs = new ShellFileSystem();
  private readonly bash: Bash;

  constructor(index: Search, cwd = MOUNT) {
    const records = (): Records => this.fs.sysfs.records;
    this.cwd = cwd;
    this.bash = new Bash({
      fs: this.fs,
      cwd,
      env: this.env,
      customCommands: [grepCommand(this.fs), packetCommand(records), searchCommand(records, index)],
      executionLimits: { maxExecutionTimeMs: LONGEST_RUN_MS, maxOutputSize: MOST_OUTPUT, maxStringLength: MOST_OUTPUT },
    });
  }

  async run(script: string): Promise<ShellResult> {
    this.fs.sysfs = new Sysfs();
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
