import { existsSync } from "node:fs";
import { join } from "node:path";
import { MAX_TEXT_LENGTH } from "../../lib/events/event";
import type { Observation } from "../../lib/events/observation";
import { clip } from "../../lib/text/fold";
import { hash } from "../../lib/text/hash";
import { git, gitPath, type Repository, repositoryAt } from "../git";
import type { RepositoryMark } from "./ledger";
import type { Pick } from "./picks";

const FILES_NAMED = 8;

interface Commit {
  sha: string;
  at: number;
  message: string;
  files: string[];
}

/** The user's own, on any local branch, the oldest first. A merge says nothing of the work. */
async function ownCommits(root: string, email: string, since: number, tips: string[]): Promise<Commit[]> {
  const printed = await git(
    root,
    ...["-c", "log.showSignature=false", "-c", "log.mailmap=false", "log", "--no-merges", "--reverse", "--no-color"],
    ...["--encoding=UTF-8", "--root", "--name-only", "--no-renames", "-z", "--format=%x00%H%x00%at%x00%B"],
    ...["--fixed-strings", "--regexp-ignore-case", `--author=<${email}>`],
    ...(since > 0 ? [`--max-age=${Math.floor(since / 1000)}`] : []),
    ...tips,
    "--",
  );
  // Neither a message nor a path can hold a NUL, and only the start of a commit is an empty field before a hash.
  return `\0${printed}`
    .split(/\0\0(?=[\da-f]{40,64}\0\d+\0)/)
    .slice(1)
    .map((record) => {
      const [sha = "", seconds, message = "", ...files] = record.split("\0");
      const paths = files.map((file) => file.trim()).filter(Boolean);
      return { sha, at: Number(seconds) * 1000, message: message.trim(), files: paths };
    });
}

function observationOf({ sha, at, message, files }: Commit, { name, page }: Repository): Observation {
  const named = files.slice(0, FILES_NAMED).map((file) => `\`${file.replace(/[`\n]/g, " ")}\``);
  const more = files.length > FILES_NAMED ? ", …" : "";
  const text = clip(named.length ? `${message}\n\n${named.join(", ")}${more}` : message, MAX_TEXT_LENGTH);
  return {
    origin: "file",
    source: "git",
    container: `${name}@${sha}`,
    title: `${message.split("\n", 1)[0]} · ${name}@${sha.slice(0, 7)}`,
    url: page && `${page}/commit/${sha}`,
    sightings: [
      {
        ids: [sha],
        idIsSure: true,
        kind: "commit",
        actor: "user",
        text,
        time: { at, timing: "source" },
        parent: "previous",
      },
    ],
  };
}

/** A rebase, a cherry-pick and an amend that keeps the message all keep these. */
const markOf = ({ at, message }: Commit): string => hash([at, message]);

/** The user's commits that have not been taken yet. */
export async function readCommits(
  { path, since }: Pick,
  before: RepositoryMark | undefined,
): Promise<{ mark: RepositoryMark; found: Observation[] }> {
  // Otherwise git would answer for a repository around the folder, which the user never named.
  if (!existsSync(join(path, ".git"))) throw new Error("it is no longer a git repository.");
  // A repository with no commit yet has no HEAD to show.
  const tips = await git(path, "rev-parse", "--revs-only", "--branches", "HEAD");
  const email = (await git(path, "config", "--default=", "--get", "user.email")).trim();
  if (!email) throw new Error("git has no user.email there, so your commits can't be told from other people's.");
  const stamp = hash([tips, since, email], 16);
  if (before?.stamp === stamp) return { mark: before, found: [] };

  const repository = await repositoryAt(path);
  // Half-way through a squash, HEAD is a commit with git's draft of a message.
  const isRebasing = existsSync(await gitPath(path, "--git-path", "rebase-merge"));
  const heads = isRebasing ? ["--branches"] : ["--branches", "--ignore-missing", "HEAD"];
  const all = tips.trim() ? await ownCommits(repository.root, email, since, heads) : [];
  const taken = new Set(before?.taken);
  // Git goes by the committer's time, which a rebase renews.
  const recent = all.filter(({ at, message }) => message && at >= Math.floor(since / 1000) * 1000);
  const fresh = recent.filter((commit) => taken.size < taken.add(markOf(commit)).size);
  return {
    mark: { stamp: isRebasing ? "" : stamp, taken: [...taken] },
    found: fresh.map((commit) => observationOf(commit, repository)),
  };
}
