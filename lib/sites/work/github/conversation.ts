import type { Finding } from "../work-site";
import { changedFiles, pathsShown } from "./changed-files";
import { classicEntries, classicMerge } from "./classic-timeline";
import { distinct, type Entry, itemOf } from "./entry";
import { headerOf, rootOf } from "./header";
import { issueData } from "./issue-data";
import { saysPublic, titleParts } from "./page";
import { addressOf, type Conversation, nameOf } from "./place";
import { paragraphs } from "./prose";
import { changesData, pullData } from "./pull-data";
import { reactEntries } from "./react-timeline";

/** An event of its own: as part of the description, each change of state would repeat its author's words. */
function stateEntry({ kind, number }: Conversation, label = "", base?: string, head?: string): Entry[] {
  const state = /open|closed|merged|draft|queued/.exec(label.toLowerCase())?.[0].replace("draft", "a draft");
  if (!state) return [];
  if (kind === "issue") return [{ id: "state", kind, text: `Issue #${number} is ${state}.` }];
  const branches = base && head ? `: \`${head}\` into \`${base}\`` : "";
  return [{ id: "state", kind: "pull_request", text: `Pull request #${number} is ${state}${branches}.` }];
}

function filesOf(place: Conversation): string {
  if (!/^(?:changes|files)$/.test(place.tab ?? "")) return "";
  const data = changesData(place);
  return changedFiles(data?.comparison.viewing === "FULL" ? data.diffSummaries.map(({ path }) => path) : pathsShown());
}

/** Reads an issue or a pull request through one stay. */
export function conversationReader(): (place: Conversation) => Finding[] {
  // Diffs load as the page is scrolled, and each longer list would be a new event.
  let files = "";
  let hasDescription = false;

  return (place) => {
    const root = rootOf(place);
    if (!root) return [];
    const isPull = place.kind === "pull";
    const data = isPull ? pullData(place) : issueData(place);
    const { title: shownTitle, state = data?.state, base = data?.base, head = data?.head } = headerOf(root);
    const { subject, number } = titleParts();
    const named = place.isPane || number !== place.number ? "" : subject.replace(isPull ? / by \S+$/ : "", "");
    // The heading shows code without its backticks.
    const title = shownTitle ?? (named || data?.title)?.replaceAll("`", "");
    if (!title) return [];

    const entries = distinct([
      ...reactEntries(root, place),
      ...classicEntries(root, place),
      ...(isPull ? classicMerge(place, base) : []),
      ...(data?.entries ?? []),
    ])
      .map((entry) => (entry.id === "description" ? { ...entry, text: paragraphs(title, entry.text) } : entry))
      .filter((entry) => entry.text);

    hasDescription ||= entries.some((entry) => entry.id === "description");
    // That an issue is open goes without saying, unless an edit box hides all else.
    if (isPull || !hasDescription || !/open/i.test(state ?? "")) entries.push(...stateEntry(place, state, base, head));
    files ||= filesOf(place);
    if (files) entries.push({ id: "files", kind: "pull_request", text: files });

    const url = addressOf(place);
    const isPublic = saysPublic(place.repo) || data?.isPublic === true;
    return [{ container: nameOf(place), title, url, isPublic, items: entries.map((entry) => itemOf(entry, url)) }];
  };
}
