/** `repo` is always `owner/name` in lower case. */
export type Conversation = {
  kind: "issue" | "pull";
  repo: string;
  number: number;
  /** An issue shown over another page, whose title the document keeps. */
  isPane?: boolean;
  /** What follows a pull request's number: `changes`, `commits/{sha}`, `checks`. */
  tab?: string;
};
export type CommitPlace = { kind: "commit"; repo: string; sha: string };
/** A commit's checks show a run whose id is not in the address. */
export type RunPlace = { kind: "run"; repo: string; run?: string; sha?: string };
/** A ref may hold slashes, so the address alone can't tell it from the path. */
export type FilePlace = { kind: "file" | "editor"; repo: string; refAndPath: string };
export type Place = Conversation | CommitPlace | RunPlace | FilePlace;

export const ORIGIN = "https://github.com";

/** Unlike `decodeURIComponent`, this accepts a stray percent sign. */
const decoded = (path: string): string =>
  new URLSearchParams(`path=${path.replace(/[+&]/g, encodeURIComponent)}`).get("path") ?? path;

function paneAt({ pathname, searchParams }: URL): Conversation | undefined {
  const [, owner, name, number] = /^([\w.-]+)\|([\w.-]+)\|(\d+)$/.exec(searchParams.get("issue") ?? "") ?? [];
  if (!number || !/\/(?:projects|issues)\b/.test(pathname)) return undefined;
  return { kind: "issue", repo: `${owner}/${name}`.toLowerCase(), number: Number(number), isPane: true };
}

export function placeOf(url: URL): Place | undefined {
  const pane = paneAt(url);
  if (pane) return pane;
  const [owner, name, section, id = "", ...rest] = url.pathname.split("/").filter(Boolean);
  const repo = `${owner}/${name}`.toLowerCase();
  const isNumber = /^\d+$/.test(id);
  if (section === "issues" && isNumber) return { kind: "issue", repo, number: Number(id) };
  if (section === "pull" && isNumber) return { kind: "pull", repo, number: Number(id), tab: rest.join("/") };
  if (section === "commit" && /^[\da-f]{4,64}$/i.test(id))
    return { kind: rest[0] === "checks" ? "run" : "commit", repo, sha: id.toLowerCase() };
  if (section === "actions" && id === "runs" && /^\d+$/.test(rest[0] ?? "")) return { kind: "run", repo, run: rest[0] };
  if ((section === "blob" || section === "edit") && rest.length)
    return { kind: section === "blob" ? "file" : "editor", repo, refAndPath: decoded([id, ...rest].join("/")) };
  return undefined;
}

export const placeAt = (address: string): Place | undefined =>
  URL.canParse(address, ORIGIN) ? placeOf(new URL(address, ORIGIN)) : undefined;

/** One name for all the tabs of a pull request, and for all the jobs of a run. */
export function nameOf(place: Place): string {
  if ("number" in place) return `${place.repo}#${place.number}`;
  if ("refAndPath" in place) return `${place.repo}/${place.kind}/${place.refAndPath}`;
  return place.kind === "commit" ? `${place.repo}@${place.sha}` : `${place.repo}/runs/${place.run ?? place.sha}`;
}

export const addressOf = ({ kind, repo, number }: Conversation): string =>
  `${ORIGIN}/${repo}/${kind === "pull" ? "pull" : "issues"}/${number}`;

/** The repository that a link leads into. */
export const repoOf = (address: string | null | undefined): string | undefined =>
  /^(?:https:\/\/github\.com)?\/([\w.-]+\/[\w.-]+)/.exec(address ?? "")?.[1]?.toLowerCase();
