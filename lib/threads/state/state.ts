import type { LoggedEvent } from "../../events/event";
import { isAgentReport } from "../../events/report";
import { type Evidence, type StateList, type StateLists, stateLists } from "../../store/statements";
import { clip, letters, oneLine } from "../../text/fold";
import { hasCue } from "../cues";
import { busyChats } from "./busy";
import { commitSubject, isOwnCommit, readCommit } from "./commits";
import { readGoals } from "./goal";
import { replyOf } from "./ideas";
import { type Entry, Ledger } from "./ledger";
import { closeIssues, type Errand, mend, mendByCommit, readRun } from "./obstacles";
import { LONGEST_STATEMENT, standsAlone } from "./quotation";
import { readRemarks } from "./remarks";
import { withReports } from "./reports";
import { namesIn } from "./rivals";
import { subjectOf } from "./subject";
import { LIMITS } from "./thresholds";
import { type Utterance, utterancesOf, type VectorOf } from "./utterances";

/** Plans and suggestions go stale without anybody saying so; only the latest are worth handing on. */
const MOST_KEPT: Partial<Record<StateList, number>> = { goal: 3, next: 3, suggested: 5 };
const MOST_EVIDENCE = 6;
const CODING_AGENTS = new Set(["claude-code", "codex", "cursor", "specstory"]);
/** Where other people speak to the user about the work. What they write anywhere else is reading matter. */
const ADDRESSED = new Set(["comment", "issue", "page", "message"]);

export interface Context {
  parentOf(event: LoggedEvent): LoggedEvent | undefined;
  cite(event: LoggedEvent): Evidence;
  /** The address of an event's container. */
  urlOf(event: LoggedEvent): string | undefined;
  vectorOf: VectorOf;
}

export const isRemark = (event: LoggedEvent): boolean =>
  event.actor === "user" ? !isOwnCommit(event) : event.actor === "other" && ADDRESSED.has(event.kind);

function suggest(ledger: Ledger, event: LoggedEvent): void {
  const { ideas, isReport } = replyOf(event.text);
  const names = isReport ? [] : ideas.map(({ name }) => subjectOf(name)).filter(({ size }) => size <= LIMITS.nameTerms);
  if (!isReport && !ledger.isBusy) ledger.lists.push(namesIn(replyOf(event.text)));
  for (const term of names.flatMap((name) => [...name])) ledger.offered.add(term);
  for (const { text, form } of ideas)
    if (
      (form === "recommendation" || form === "aside") &&
      !/[:：?？]$/.test(text) &&
      standsAlone(text) &&
      !(ledger.isBusy && hasCue("pointing", text))
    )
      ledger.add("suggested", [event], { text });
}

/** On a chat site, the prompt before a commit is as often the report of the trouble as a request to end it. */
function errandOf(reply: LoggedEvent | undefined, parentOf: Context["parentOf"]): Errand | undefined {
  const prompt = reply && CODING_AGENTS.has(reply.source) ? parentOf(reply) : undefined;
  return reply && prompt?.actor === "user" ? { prompt, reply } : undefined;
}

function hasLapsed(entry: Entry, { turn }: Ledger): boolean {
  const { suggestionLasts, nextLasts, blockerLasts, problemLasts } = LIMITS;
  const lasts = { suggested: suggestionLasts, next: nextLasts, blocked: entry.isMinor ? problemLasts : blockerLasts };
  return turn - entry.turn > (lasts[entry.list as keyof typeof lasts] ?? Number.POSITIVE_INFINITY);
}

/** The first goals and otherwise the latest statements lead, and none is listed that another holds whole. */
function ranked(ledger: Ledger, list: StateList): Entry[] {
  const current = ledger.in(list).filter((entry) => !hasLapsed(entry, ledger));
  const ordered = (list === "goal" ? current : current.toReversed()).toSorted(
    (a, b) => Number(!!a.isMinor) - Number(!!b.isMinor),
  );
  const texts = ordered.map(({ text }) => letters(text));
  const isRepeat = (own: string, at: number): boolean =>
    texts.some((other, its) => (other === own ? its < at : other.includes(own) && !ordered[its]?.isMinor));
  return ordered.filter((_, at) => !isRepeat(texts[at] ?? "", at)).slice(0, MOST_KEPT[list]);
}

/**
 * A thread's state, from its events in order. Statements are quotations, never paraphrases,
 * so that a rule that misfires can misfile the user's words but not invent any.
 */
export function stateOf(all: readonly LoggedEvent[], { parentOf, cite, urlOf, vectorOf }: Context): StateLists {
  const events = all.filter((event) => !isAgentReport(event));
  const ledger = new Ledger();
  const utterances = new Map(events.filter(isRemark).map((event) => [event, utterancesOf(event, vectorOf)]));
  const said = (event: LoggedEvent): Utterance[] => utterances.get(event) ?? [];
  const replies: LoggedEvent[] = [];
  const busy = busyChats(events);
  readGoals(ledger, events, said, (event) => parentOf(event)?.actor === "assistant");
  const openingIssue = ledger.in("goal").find(({ evidence }) => evidence[0].actor === "other")?.evidence[0];

  for (const event of events) {
    const isCommit = isOwnCommit(event);
    ledger.isBusy = isCommit ? busy.size > 0 : busy.has(event.container);
    ledger.read(event, isCommit ? [{ text: commitSubject(event) }] : said(event));
    if (event.actor === "assistant") {
      replies.push(event);
      suggest(ledger, event);
    } else if (event.kind === "ci_run") readRun(ledger, event);
    else if (isCommit) {
      readCommit(ledger, event, replies.slice(-LIMITS.repliesCarriedOut));
      closeIssues(ledger, event, urlOf);
      const subject = { text: commitSubject(event), vector: vectorOf(event, commitSubject(event)) };
      mendByCommit(ledger, subject, event, errandOf(replies.at(-1), parentOf));
    } else if (event !== openingIssue) {
      if (event.kind === "pull_request" && event.actor === "user")
        mend(ledger, { text: event.text.slice(0, LONGEST_STATEMENT) }, event);
      const answered = parentOf(event);
      // After a go-ahead, nobody can tell which of a reply's suggestions were taken.
      if (said(event).some(({ text }) => hasCue("assent", text)))
        for (const entry of ledger.in("suggested")) if (entry.evidence[0] === answered) entry.list = "dropped";
      readRemarks(ledger, event, said(event), answered);
    }
  }

  const statements = (list: StateList): StateLists[StateList] =>
    withReports(list, ranked(ledger, list), all).map(({ text, evidence }) => ({
      text: clip(oneLine(text), LONGEST_STATEMENT),
      by: evidence[0].actor,
      evidence: evidence.slice(0, MOST_EVIDENCE).map(cite),
    }));
  return stateLists(statements);
}
