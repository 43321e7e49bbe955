import * as z from "../../../events/zod";
import { letters, oneLine } from "../../../text/fold";
import type { Finding } from "../work-site";
import { changedFiles, pathsShown } from "./changed-files";
import { embedded } from "./embedded";
import { itemOf } from "./entry";
import { COMMIT } from "./layout";
import { all, loginOf, parseTime, saysPublic, textOf, timeIn, titleParts } from "./page";
import { type CommitPlace, type Conversation, ORIGIN, placeAt } from "./place";
import { paragraphs, parseHtml } from "./prose";
import { changesData } from "./pull-data";

/** The document's title cuts a long subject short. */
const COMPARED_LETTERS = 24;

export interface Commit {
  sha: string;
  subject: string;
  body?: string | null;
  /** The first one: a co-author did not write the message. */
  author?: string;
  at?: number;
  paths: string[];
}

const commits = embedded(
  "commit",
  z.object({
    commit: z.object({
      oid: z.string(),
      authors: z.catch(z.array(z.object({ login: z.nullish(z.string()), displayName: z.nullish(z.string()) })), []),
      authoredDate: z.nullish(z.string()),
      shortMessage: z.nullish(z.string()),
      shortMessageMarkdown: z.nullish(z.string()),
      bodyMessageHtml: z.nullish(z.string()),
    }),
    diffEntryData: z.catch(z.array(z.object({ path: z.string() })), []),
  }),
);

function fromData(sha: string): Commit | undefined {
  const data = commits().find(({ commit }) => commit.oid.startsWith(sha));
  if (!data) return undefined;
  const { oid, authors, authoredDate, shortMessage, shortMessageMarkdown, bodyMessageHtml } = data.commit;
  const subject = textOf(parseHtml(shortMessageMarkdown ?? "")) || oneLine(shortMessage ?? "");
  if (!subject) return undefined;
  const [{ login, displayName } = {}] = authors;
  return {
    sha: oid,
    subject,
    body: parseHtml(bodyMessageHtml ?? "").textContent,
    // Without an account, the name is whatever the commit claims, and may equal the viewer's login.
    author: login ?? (displayName ? `${displayName} (no account)` : undefined),
    at: parseTime(authoredDate),
    paths: data.diffEntryData.map(({ path }) => path),
  };
}

function fromPage(sha: string): Commit | undefined {
  const subject = textOf(document.querySelector(COMMIT.subject));
  if (!subject) return undefined;
  const attribution = document.querySelector(COMMIT.attribution);
  const whole = all(COMMIT.browse)
    .map((link) => /\/tree\/([\da-f]{40,64})$/.exec(link.getAttribute("href") ?? "")?.[1])
    .find((one) => one?.startsWith(sha));
  return {
    sha: whole ?? sha,
    subject,
    body: document.querySelector(COMMIT.body)?.textContent,
    author: loginOf(attribution?.querySelector(COMMIT.author)),
    at: timeIn(attribution),
    paths: pathsShown(),
  };
}

/** Whether the page's subject is the one that `other` opens with. An emoji may be a `:name:` in either. */
function agrees({ subject }: Commit, other: string): boolean {
  const [one = "", two = ""] = [subject, other].map((text) =>
    letters(text.replace(/:[\w+-]+:/g, "")).slice(0, COMPARED_LETTERS),
  );
  return one.startsWith(two) || two.startsWith(one);
}

export function commitAt({ repo, sha }: CommitPlace): Commit | undefined {
  const named = titleParts();
  const isNamed =
    named.repo === repo && named.sha !== undefined && (sha.startsWith(named.sha) || named.sha.startsWith(sha));
  if (named.repo && !isNamed) return undefined;
  const data = fromData(sha);
  if (data) return data.paths.length ? data : { ...data, paths: pathsShown() };
  const shown = isNamed ? fromPage(sha) : undefined;
  return shown && agrees(shown, named.subject) ? shown : undefined;
}

/** The one commit of a pull request that its diff is narrowed to. */
export function commitInPull(place: Conversation): Commit | undefined {
  const sha = /^(?:changes|commits)\/([\da-f]{7,64})$/.exec(place.tab ?? "")?.[1];
  if (!sha) return undefined;
  const listed = changesData(place)?.commits.find(({ oid }) => oid.startsWith(sha));
  const shown = fromPage(listed?.oid ?? sha);
  if (!listed) return shown;
  const { oid, messageHeadline: subject, actorLogin, createdAt } = listed;
  if (shown) return agrees(shown, subject) ? shown : undefined;
  return { sha: oid, subject, author: actorLogin ?? undefined, at: parseTime(createdAt), paths: pathsShown() };
}

/** The commit shown above a file. GitHub leads there from its editor. */
export function latestCommit(repo: string, path: string): Commit | undefined {
  const box = document.querySelector(COMMIT.latest);
  const links = box ? all(COMMIT.latestLink, box) : [];
  const place = placeAt(links[0]?.getAttribute("href") ?? "");
  if (place?.kind !== "commit" || place.repo !== repo) return undefined;
  const [subject = "", ...body] = (links[0]?.getAttribute("title") ?? links.map(textOf).join(" ")).split("\n");
  const author = loginOf(box?.querySelector(COMMIT.author));
  return { sha: place.sha, subject, body: body.join("\n"), author, at: timeIn(box?.parentElement), paths: [path] };
}

export function commitFinding(repo: string, { sha, subject, body, author, at, paths }: Commit): Finding {
  const url = `${ORIGIN}/${repo}/commit/${sha}`;
  const text = paragraphs(subject, body?.trim(), changedFiles(paths));
  const items = [itemOf({ id: sha, kind: "commit", author, at, text }, url)];
  return { container: `${repo}@${sha}`, title: subject, url, isPublic: saysPublic(repo), items };
}
