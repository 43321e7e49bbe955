import type { LoggedEvent } from "../../events/event";
import { plain } from "../../text/sentences";
import { hasCue, splitAt } from "../cues";
import { replyOf } from "./ideas";
import type { Ledger } from "./ledger";
import { named } from "./options";
import { choiceAmongOffered, choiceOf } from "./rivals";
import { affirmedIn, shared, subjectOf } from "./subject";
import { undoNamed } from "./supersede";
import { LIMITS } from "./thresholds";

export const commitSubject = ({ text }: LoggedEvent): string =>
  plain(text.trimStart().split("\n", 1)[0] ?? "")
    .replace(/^Merged: /, "")
    .trim();

/** The merge of a pull request, where only its title is known, says what a commit does. */
export const isOwnCommit = ({ kind, actor, text }: LoggedEvent): boolean =>
  actor === "user" && (kind === "commit" || (kind === "pull_request" && text.startsWith("Merged: ")));

/**
 * A commit is an act, so it can decide: by carrying out an idea of the latest replies, or by saying that it chooses.
 * Most commits are only work done, and say nothing here.
 */
export function readCommit(ledger: Ledger, event: LoggedEvent, replies: readonly LoggedEvent[]): void {
  const text = commitSubject(event);
  const isChore = hasCue("chore", text);
  if (!(isChore && ledger.isBusy)) undoNamed(ledger, text, event);
  const said = affirmedIn(text);
  if (isChore || shared(said, subjectOf(text)).length < (ledger.isBusy ? LIMITS.weightyTerms - 1 : 1)) return;

  const planned = ledger.closest(ledger.in("decided"), { text });
  if (planned) ledger.support(planned, event);
  const carriedOut = replies.toReversed().flatMap((answered) => {
    const reply = replyOf(answered.text);
    const ideas = reply.isReport
      ? []
      : splitAt("clauseBreak", text).flatMap((clause) => named(affirmedIn(clause), reply, 2) ?? []);
    return ideas.map((idea) => choiceOf(idea, reply, said, ideas));
  });
  const isAdvised = replies.some((answered) => {
    const { isReport, prose } = replyOf(answered.text);
    return !isReport && ledger.worth(shared(said, subjectOf(prose))) >= Math.max(LIMITS.advised, said.size / 4);
  });
  for (const entry of ledger.in("suggested"))
    if (ledger.worth(shared(subjectOf(text), subjectOf(entry.text))) >= 2 * LIMITS.related) entry.list = "dropped";
  if (planned || carriedOut.length || isAdvised || hasCue("choice", text) || hasCue("feature", text))
    ledger.add("decided", [event], { text, isMinor: true, ...(carriedOut[0] ?? choiceAmongOffered(ledger, said)) });
}
