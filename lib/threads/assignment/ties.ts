import type { Container, LoggedEvent } from "../../events/event";
import type { Ties, Why } from "../../store/rows";
import { referenceOf } from "../../text/entities";
import { fold, letters } from "../../text/fold";

// A tie is written as its kind, a space, and its name.
type Kind = "reference" | "ticket" | "commit" | "subject" | "link" | "branch";

const TEXT_READ = 12_000;
/** A text that names more than this is a list, such as a git log or search results, and is about none of them. */
const MOST_NAMED = 8;
const MOST_KEPT = 200;
const SHORT_HASH = 7;
/** Shorter subjects, such as "fix lint", come again and again. */
const SHORTEST_SUBJECT = 18;

const LINK = /\bhttps?:\/\/[^\s<>)\]"'`]{1,500}/g;
const NUMBER = /(?<![\w./-])([\w.-]{1,40}\/[\w.-]{1,60})?#(\d{1,7})\b/g;
const TICKET = /\b[A-Z]{2,10}-\d{2,6}\b|(?<=\w\/)[a-z]{2,10}-\d{2,6}(?=-[a-z])/g;
const STANDARD = /^(?:utf|iso|sha|aes|rsa|rfc|gpt|covid|ieee|md|pep|jis|es|crc|base)-/;
const HASH = /\b(?=[a-f]*\d)(?=\d*[a-f])[\da-f]{7,40}\b/g;
const COMMIT_ADDRESS = /\/commits?\/([\da-f]{7})/;
/** As the GitHub adapter writes a pull request's state and a run's result. */
const OWN_BRANCH = /^(?:Pull request #\d+ is \w+:|Run(?: of ".*")? on) `([^`]+)`/;
const NAMED_BRANCH = /\b(?:branch:?|checkout(?: -b)?|switch(?: -c)?|origin) `?([\w.]+[/-][\w./-]*\w)/g;
const TRUNK = /^(?:main|master|trunk|dev|develop|staging|production|release\b.*)$/;

const tie = (kind: Kind, name: string | undefined): string[] => (name ? [`${kind} ${fold(name)}`] : []);
const matchesOf = (text: string, pattern: RegExp): RegExpExecArray[] => [...text.matchAll(pattern)];

/** A local commit's container is `owner/name@hash`, wherever it is hosted. A report's may be `owner/name@report-id`. */
export const repositoryOf = ({ source, id, url = "" }: Container): string | undefined =>
  /^https:\/\/github\.com\/([\w.-]+\/[\w.-]+)/.exec(fold(url))?.[1] ??
  (source === "git" ? /^([^/@]+\/[^/]+)@[\da-f]{7,64}$/ : /^([^/@]+\/[^/]+)@report-[\da-f-]{36}$/).exec(fold(id))?.[1];

/** A ChatGPT project is in the address of each of its chats. */
export const projectOf = (url = ""): string | undefined => /\/g\/(g-p-[\da-f]+)/.exec(url)?.[1];

function addressTie(address: string): string[] {
  const [reference, commit] = [referenceOf(address), COMMIT_ADDRESS.exec(address)?.[1]];
  if (reference || commit) return [...tie("reference", reference), ...tie("commit", commit)];
  const bare = address.replace(/(?<![.,;:!?])[.,;:!?]+$/, "");
  const url = URL.canParse(bare) ? new URL(bare) : undefined;
  const video = url?.hostname === "youtu.be" ? url.pathname.slice(1) : url?.searchParams.get("v");
  if (video) return tie("link", `youtu.be/${video}`);
  const path = url?.pathname.replace(/\/$/, "");
  // A site's or a repository's front page is part of all the work that is done there.
  const isFront = !path || (url?.hostname === "github.com" && path.split("/").length <= 3);
  return isFront ? [] : tie("link", `${url?.hostname.replace(/^www\./, "")}${path}`);
}

function subjectTie({ kind, text }: LoggedEvent, { title }: Container): string[] {
  if (kind !== "commit" && kind !== "pull_request") return [];
  const line = (kind === "pull_request" && title?.replace(/ · .*/, "")) || (text.split("\n", 1)[0] ?? "");
  const subject = letters(line.replace(/^Merged: | \(#\d+\)$/g, ""));
  return subject.length < SHORTEST_SUBJECT || /^(?:update|merge|appl|address)/.test(subject)
    ? []
    : tie("subject", subject);
}

/** What an event is, and what it names. `isFirst` says that it opens its container. */
export function tiesOf(event: LoggedEvent, container: Container, isFirst: boolean): Ties {
  const text = event.text.slice(0, TEXT_READ);
  const repository = repositoryOf(container) ?? "";
  const branch = OWN_BRANCH.exec(text)?.[1];
  const isOpening = isFirst && event.actor !== "assistant";
  const tickets = (within: string): string[] =>
    matchesOf(within, TICKET).flatMap(([name]) => (STANDARD.test(fold(name)) ? [] : tie("ticket", name)));
  const named = [
    matchesOf(text, LINK).flatMap(([address]) => addressTie(address)),
    matchesOf(text, NUMBER).flatMap(([, own = repository, number]) => tie("reference", `${own}#${number}`)),
    matchesOf(text, HASH).flatMap(([hash]) => tie("commit", hash.slice(0, SHORT_HASH))),
    matchesOf(text, NAMED_BRANCH).flatMap(([, name]) => tie("branch", name)),
    tickets(text),
  ].map((list) => [...new Set(list)]);
  return {
    own: [
      ...(container.isChat ? [] : addressTie(container.url ?? "")),
      ...subjectTie(event, container),
      ...tie("branch", branch && !TRUNK.test(branch) ? branch : undefined),
      // Work that begins with a ticket's number is work on that ticket.
      ...(isOpening ? tickets(text.slice(0, 200)).slice(0, 1) : []),
    ],
    named: named.flatMap((list) => (list.length > MOST_NAMED ? [] : list)),
  };
}

const latest = (a: string[], b: string[]): string[] => [...new Set([...a, ...b])].slice(-MOST_KEPT);
export const bothTies = (a: Ties, b: Ties): Ties => ({ own: latest(a.own, b.own), named: latest(a.named, b.named) });

/** What one of the two is, and the other is too or names. */
export const tiesBetween = (a: Ties, b: Ties): string[] => [
  ...a.own.filter((one) => b.own.includes(one) || b.named.includes(one)),
  ...a.named.filter((one) => b.own.includes(one)),
];

export const areTied = (a: Ties, b: Ties): boolean =>
  a.own.some((one) => b.own.includes(one) || b.named.includes(one)) || a.named.some((one) => b.own.includes(one));

export function whyTied(one: string): Why {
  const [kind, name = ""] = one.split(" ");
  if (kind === "subject") return { reason: "commit" };
  return { reason: kind === "link" || kind === "branch" || kind === "commit" ? kind : "reference", shared: [name] };
}
