import { type Entry, mergeText, onFile } from "./entry";
import { CLASSIC_TIMELINE as LAYOUT } from "./layout";
import { all, loginOf, textOf, timeIn } from "./page";
import type { Conversation } from "./place";
import { markdownOf, paragraphs, publishedIn } from "./prose";

const ANCHOR = /^(issue-|issuecomment-|pullrequestreview-|discussion_r|r)(\d+)$/;

const VERDICTS: [RegExp, string][] = [
  [/\bapproved these changes/, "Approved these changes."],
  [/\b(?:requested|suggested) changes/, "Requested changes."],
];

const headlineOf = (review: Element | null): string => textOf(review?.querySelector(LAYOUT.verdict));

/** GitHub shows a review that is not yet submitted to its author, in the place where it will be. */
function isPending(box: Element): boolean {
  const isOwnLabel = (label: Element): boolean =>
    !label.closest(LAYOUT.body) && label.closest(LAYOUT.lineComment) === box.closest(LAYOUT.lineComment);
  return (
    box.closest(LAYOUT.pending) !== null ||
    /\bstarted a review/.test(headlineOf(box.closest(LAYOUT.review))) ||
    all(LAYOUT.label, box).some((label) => textOf(label) === "Pending" && isOwnLabel(label))
  );
}

function pathOf(comment: Element): string | undefined {
  const file = comment.closest(LAYOUT.file);
  const link = comment.closest(LAYOUT.thread)?.querySelector(LAYOUT.threadFile);
  const path = file?.getAttribute("data-path") ?? file?.getAttribute("data-tagsearch-path");
  return path ?? (link && !link.closest(LAYOUT.lineComment) ? textOf(link) : undefined);
}

function entryOf(box: Element, place: Conversation): Entry[] {
  const [, prefix, number] = ANCHOR.exec(box.id) ?? [];
  // A review's summary repeats the id of the review around it.
  if (!prefix || box.parentElement?.closest(`#${box.id}`) || isPending(box)) return [];
  const isReview = prefix === "pullrequestreview-";
  const body = publishedIn(box, LAYOUT.body).find(
    (one) => !one.closest(LAYOUT.hidden) && !(isReview && one.closest(LAYOUT.lineComment)),
  );
  const text = body ? markdownOf(body) : "";
  const entry = { id: box.id, anchor: box.id, author: loginOf(box.querySelector(LAYOUT.author)), at: timeIn(box) };

  if (isReview) {
    const verdict = VERDICTS.find(([words]) => words.test(headlineOf(box)))?.[1];
    return [{ ...entry, kind: "review", text: paragraphs(verdict, text) }];
  }
  if (!body) return [];
  if (prefix === "issue-")
    return [{ ...entry, id: "description", kind: place.kind === "pull" ? "pull_request" : "issue", text }];
  if (prefix === "issuecomment-") return [{ ...entry, kind: "comment", text }];
  const id = `discussion_r${number}`;
  // It may have been written long before the review that published it.
  const at = Math.max(entry.at ?? 0, timeIn(box.closest(LAYOUT.review)) ?? 0) || undefined;
  return [{ ...entry, id, at, anchor: id, kind: "review", text: onFile(pathOf(box), text) }];
}

export const classicEntries = (root: ParentNode, place: Conversation): Entry[] =>
  all(LAYOUT.entry, root).flatMap((box) => entryOf(box, place));

export function classicMerge({ number }: Conversation, base: string | undefined): Entry[] {
  const event = all(LAYOUT.merge).find((one) => /\bmerged (?:commit|via|into|\d+ commit)/i.test(textOf(one)));
  if (!event) return [];
  const author = loginOf(event.querySelector(LAYOUT.author));
  return [{ id: "merge", kind: "merge", anchor: event.id, author, at: timeIn(event), text: mergeText(number, base) }];
}
