import { type Command, defineCommand, type IFileSystem } from "just-bash/browser";
import { codeOf, reasonOf } from "../commands/errors";

/** Each way to write, and which of its arguments is written to. */
const WRITES: Partial<Record<string | symbol, number>> = {
  ...{ writeFile: 0, appendFile: 0, createExclusive: 0, mkdir: 0, rm: 0, chmod: 0, utimes: 0, mv: 0 },
  ...{ cp: 1, symlink: 1, link: 1 },
};

/** What each command that writes says it can't do, and its exit code then. */
const WRITERS = {
  rm: ["remove", 1],
  rmdir: ["remove", 1],
  touch: ["touch", 1],
  mkdir: ["create directory", 1],
  cp: ["create", 1],
  mv: ["move", 1],
  ln: ["create link", 1],
  chmod: ["change", 1],
  tee: ["write", 1],
  split: ["write", 1],
  sed: ["edit", 4],
} as const;

/** Says why a write was refused. The library calls most refusals "No such file", or passes over them. */
export class Refusals {
  readonly fs: IFileSystem;
  private readonly refused: { path: string; error: unknown }[] = [];

  /** `onFull` takes the place of an error, which the library doesn't survive in the middle of a redirection. */
  constructor(fs: IFileSystem, onFull: () => void) {
    this.fs = new Proxy(fs, {
      get: (target, name) => {
        const [member, written] = [Reflect.get(target, name), WRITES[name]];
        if (typeof member !== "function") return member;
        if (typeof written !== "number") return member.bind(target);
        return async (...args: unknown[]) => {
          try {
            return await member.apply(target, args);
          } catch (error) {
            if (codeOf(error) === "ENOSPC") return onFull();
            this.refused.push({ path: String(args[written]), error });
            throw error;
          }
        };
      },
    });
  }

  /** The command, or the library's of that name, with the true reason for a write to a read-only place. */
  explain(command: Command): Command {
    const [verb, exitCode] = WRITERS[command.name as keyof typeof WRITERS] ?? [];
    if (!exitCode) return command;
    return defineCommand(command.name, async (args, context) => {
      const known = this.refused.length;
      const result = await command.execute(args, context);
      const stderr = this.refused
        .splice(known)
        .filter(({ error }) => codeOf(error) === "EROFS")
        .map(({ path, error }) => `${command.name}: cannot ${verb} '${path}': ${reasonOf(error)}\n`)
        .join("");
      return stderr ? { ...result, stderr, exitCode } : result;
    });
  }

  /** Puts the reason into the library's message for a redirection that failed. */
  explainRedirections(stderr: string): string {
    return stderr.replace(/(?<![^\s/])([^\s/]*): cannot open redirect target$/gm, (message, name: string) => {
      const refusal = this.refused.findLast(({ path }) => path.endsWith(name));
      return refusal ? `${name}: ${reasonOf(refusal.error)}` : message;
    });
  }
}

export const WRITER_NAMES = Object.keys(WRITERS);
