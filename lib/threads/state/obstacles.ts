import type { LoggedEvent } from "../../events/event";
import { fold } from "../../text/fold";
import { plain } from "../../text/sentences";
import { hasCue } from "../cues";
import type { Entry, Ledger, Saying } from "./ledger";
import { joined, standsAlone } from "./quotation";
import { shared, subjectOf } from "./subject";
import { LIMITS } from "./thresholds";

const RED = /\b(?:fail(?:ed|ure|ing|s)?|error|timed out|red)\b|失敗|エラー/;
const GREEN = /\b(?:pass(?:ed|es|ing)?|succe(?:eded|ss(?:ful)?)|green|ok)\b|成功|通過/;
const NONE_FAILED = /\b(?:0|no) (?:fail\w*|errors?)\b|\b(?:fail\w*|errors?) ?[=:] ?0\b|失敗 ?(?:0|なし)/g;
const WORKFLOW = /^run of (.+) (?:failed|succeeded)/;
const LINES_OF_A_RUN = 3;
/** GitHub's own keywords. */
const CLOSING = /\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):? #(\d+)/gi;
const CLOSING_READ = 4000;
const MESSAGE_READ = 600;
/** An agent sums up at the end. */
const REPORT_READ = 1500;

/** What the user asked of an agent, and its reply. */
export interface Errand {
  prompt: LoggedEvent;
  reply: LoggedEvent;
}

const isRun = ({ evidence }: Entry): boolean => evidence[0].kind === "ci_run";

/** Resolves a blocker, and with it the other reports of the same trouble. */
function clear(ledger: Ledger, entry: Entry | undefined, event: LoggedEvent): void {
  if (!entry) return;
  const same = ledger
    .before(event, "blocked")
    .filter((other) => ledger.relatedness(other, entry) >= 3 * LIMITS.related);
  for (const cleared of new Set([entry, ...same])) ledger.close(cleared, "resolved", event);
}

export function block(ledger: Ledger, saying: Saying, event: LoggedEvent, isMinor: boolean): void {
  const earlier = ledger.closest(ledger.before(event, "blocked"), saying);
  if (earlier) ledger.support(earlier, event);
  // "No answer for that yet" is about the trouble that was reported last.
  const meant = standsAlone(saying.text)
    ? undefined
    : ledger.in("blocked").findLast(({ turn }) => ledger.turn - turn <= 1);
  if (meant && !isMinor) ledger.support(Object.assign(meant, { isMinor }), event);
  if (subjectOf(saying.text).size > (meant ? 1 : 0)) ledger.add("blocked", [event], { ...saying, isMinor });
}

/** A fix resolves the blocker that it names. A bare "that worked" resolves the last one where it was said. */
export function resolve(ledger: Ledger, saying: Saying, event: LoggedEvent): void {
  const open = ledger.before(event, "blocked");
  const here = open.findLast(({ evidence }) => evidence.some(({ container }) => container === event.container));
  clear(ledger, ledger.closest(open, saying) ?? (subjectOf(saying.text).size <= 1 ? here : undefined), event);
}

/** A commit or a merge resolves a problem that it is plainly about. What the user waits for needs more than that. */
export function mend(ledger: Ledger, saying: Saying, event: LoggedEvent): void {
  const mended = ledger.closest(ledger.before(event, "blocked"), saying);
  if (mended && (mended.isMinor || ledger.relatedness(mended, saying) >= 2 * LIMITS.related))
    clear(ledger, mended, event);
}

/** What an agent was asked for, if this commit is of that work and the work was a remedy. */
function askedFor(ledger: Ledger, subject: string, event: LoggedEvent, errand: Errand | undefined): string {
  if (!errand || event.at - errand.reply.at > LIMITS.errandCommittedMs) return "";
  const [asked, report] = [errand.prompt.text.slice(0, MESSAGE_READ), errand.reply.text.slice(-REPORT_READ)];
  const isOfIt = ledger.worth(shared(subjectOf(subject), subjectOf(`${asked}\n${report}`))) >= LIMITS.related;
  return isOfIt && !hasCue("looking", asked) && !hasCue("unmended", report) ? asked : "";
}

/** A commit's subject often names only the remedy. The trouble is then in its body, or in what an agent was asked for. */
export function mendByCommit(ledger: Ledger, subject: Saying, event: LoggedEvent, errand?: Errand): void {
  const message = plain(event.text.slice(0, MESSAGE_READ));
  if (hasCue("looking", subject.text) || hasCue("unmended", message)) return;
  mend(ledger, subject, event);
  // A later paragraph may be a list of files, which are named whatever is done to them.
  const [, body = ""] = event.text.slice(0, MESSAGE_READ).split("\n\n", 2);
  const told = {
    text: [subject.text, body.startsWith("`") ? "" : body, askedFor(ledger, subject.text, event, errand)].join("\n"),
  };
  const named = ledger.closest(ledger.before(event, "blocked"), told, 2 * LIMITS.related);
  const trouble = subjectOf(named?.text ?? "");
  if (shared(trouble, subjectOf(told.text)).length >= LIMITS.troubleNamed * trouble.size) clear(ledger, named, event);
}

/** "Fixes #7" ends the trouble that was reported in issue 7. */
export function closeIssues(
  ledger: Ledger,
  event: LoggedEvent,
  urlOf: (event: LoggedEvent) => string | undefined,
): void {
  for (const [, number] of event.text.slice(0, CLOSING_READ).matchAll(CLOSING))
    for (const entry of ledger.before(event, "blocked"))
      if (urlOf(entry.evidence[0])?.endsWith(`/issues/${number}`)) ledger.close(entry, "resolved", event);
}

/** What stood in the way of a plan no longer does once the plan is given up. */
export function bypass(ledger: Ledger, plan: Saying, event: LoggedEvent): void {
  const open = ledger.before(event, "blocked").filter(({ turn }) => ledger.turn - turn <= LIMITS.bypassedWithin);
  ledger.close(ledger.closest(open, plan), "resolved", event);
}

/** A red run blocks until the same workflow is green on the same branch. */
export function readRun(ledger: Ledger, event: LoggedEvent): void {
  const lines = event.text
    .split("\n")
    .flatMap((line) => (line.trim() && !line.startsWith("```") ? [{ text: plain(line).trim() }] : []));
  const headline = fold(lines[0]?.text ?? "").replace(NONE_FAILED, "");
  const workflow = WORKFLOW.exec(headline)?.[1];
  const open = ledger
    .in("blocked")
    .filter((entry) => isRun(entry) && WORKFLOW.exec(fold(entry.text))?.[1] === workflow);
  const text = joined(lines.slice(0, LINES_OF_A_RUN));
  if (RED.test(headline)) {
    const same = workflow ? open : [ledger.closest(open, { text }, 3 * LIMITS.related) ?? []].flat();
    for (const entry of same) entry.list = "dropped";
    ledger.add("blocked", [event], { text, isMinor: true });
  } else if (GREEN.test(headline)) {
    const related = open.filter((entry) => ledger.relatedness(entry, { text }) >= LIMITS.related);
    for (const entry of workflow || !related.length ? open : related) clear(ledger, entry, event);
  }
}
