import { execFile } from "node:child_process";
import path from "node:path";
import { promisify } from "node:util";
import { codeOf } from "./files";

const GIT_MS = 60_000;
const MOST_OUTPUT = 256 * 1024 * 1024;
/** A hook sets these, and they would point git at another repository than the one that is named. */
const OVERRIDES = /^GIT_(?:DIR|WORK_TREE|INDEX_FILE|COMMON_DIR)$/;

/** What git prints in a folder. It rejects with git's own first line. */
export async function git(folder: string, ...words: string[]): Promise<string> {
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !OVERRIDES.test(name)));
  const options = { env, timeout: GIT_MS, maxBuffer: MOST_OUTPUT, windowsHide: true };
  try {
    return (await promisify(execFile)("git", ["-C", folder, ...words], options)).stdout;
  } catch (cause) {
    if (codeOf(cause) === "ENOENT") throw new Error("git is not installed, or is not on the PATH.", { cause });
    const { stderr = "", message } = cause as Error & { stderr?: string };
    throw new Error((stderr.split("\n", 1)[0] || message).replace(/^fatal: /, ""), { cause });
  }
}

/** A path that `git rev-parse` tells, made absolute. */
export const gitPath = async (folder: string, ...words: string[]): Promise<string> =>
  path.resolve(folder, (await git(folder, "rev-parse", ...words)).replace(/\r?\n$/, ""));

export interface Repository {
  root: string;
  /** `owner/name` from its remote, or `local/folder` if it has none. */
  name: string;
  /** Its page, if it is on GitHub. */
  page?: string;
}

/** The last two parts of a remote's address. Credentials come before them, and so are dropped. */
export function nameInRemote(remote: string): { name: string; isGitHub: boolean } | undefined {
  const [, host = "", inside = ""] =
    /^(?:[a-z+]+:\/\/)?(?:[^/]*@)?([^/:\\]{2,})(?::\d+\/|[:/])(.+)$/i.exec(remote) ?? [];
  const parts = inside
    .replace(/(?:\.git)?\/*$/, "")
    .split("/")
    .filter((part) => /^[\w.~-]+$/.test(part));
  // An alias in the SSH settings, such as github.com-work, is common with two accounts.
  const isGitHub = /^(?:\w+\.)?github\.com(?:-[\w-]+)?$/i.test(host);
  return parts.length >= 2 && host !== ".." ? { name: parts.slice(-2).join("/"), isGitHub } : undefined;
}

/** That of the main worktree, so that a commit has one name in all of them. */
async function folderNameOf(root: string): Promise<string> {
  const common = await gitPath(root, "--git-common-dir");
  return path.basename(path.basename(common) === ".git" ? path.dirname(common) : common);
}

/** Rejects if the folder is in no repository. */
export async function repositoryAt(folder: string): Promise<Repository> {
  const root = await gitPath(folder, "--show-toplevel");
  const remotes = (await git(root, "remote")).split("\n").filter(Boolean);
  const remote = ["origin", "upstream"].find((name) => remotes.includes(name)) ?? remotes[0];
  const named =
    remote && nameInRemote((await git(root, "config", "--default=", "--get", `remote.${remote}.url`)).trim());
  if (!named) return { root, name: `local/${await folderNameOf(root)}` };
  return { root, name: named.name, page: named.isGitHub ? `https://github.com/${named.name}` : undefined };
}

/** For a hint that the work can do without: the folder may be gone, or in no repository, and git may be missing. */
export const repositoryAround = (folder: string): Promise<Repository | undefined> =>
  repositoryAt(folder).catch(() => undefined);
