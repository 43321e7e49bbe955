import type { LoggedEvent } from "../../events/event";
import type { Thread, Why } from "../../store/rows";
import { hasCue } from "../cues";
import { overlaps } from "../profiles/overlap";
import type { TermCounts } from "../profiles/term-counts";
import { WEIGHTS } from "../weights";
import { tiesBetween, whyTied } from "./ties";

const ACTS = new Set(["commit", "ci_run", "note", "pull_request", "page"]);
/** The user says that the subject changes at the start of a message. */
const OPENING = 80;

export interface Choice extends Why {
  thread: Thread;
}

interface Fit extends Choice {
  score: number;
}

/** The threads to choose among, and how common each term is. */
export interface Field {
  threads: readonly Thread[];
  counts: TermCounts;
}

const lastBefore = (thread: Thread, at: number): number =>
  thread.moments.findLast((moment) => moment <= at) ?? Number.NEGATIVE_INFINITY;

function setting(newcomer: Thread, thread: Thread): number {
  const isDormant = !newcomer.isDated || newcomer.firstAt - thread.lastAt > WEIGHTS.dormantAfterMs;
  const rest = isDormant ? WEIGHTS.dormant : 0;
  if (!newcomer.repositories.length || !thread.repositories.length) return rest;
  const isSame = newcomer.repositories.some((repository) => thread.repositories.includes(repository));
  return rest + (isSame ? WEIGHTS.sameRepository : WEIGHTS.otherRepository);
}

/** How well a newcomer fits each thread, the best first. */
function fits(newcomer: Thread, { threads, counts }: Field, isAct: boolean): Fit[] {
  const others = threads.filter((thread) => thread !== newcomer && thread.isSample === newcomer.isSample);
  const shared = overlaps(newcomer.profile, others, counts);
  const idle = others.map((thread) =>
    newcomer.isDated ? newcomer.firstAt - lastBefore(thread, newcomer.firstAt) : Number.POSITIVE_INFINITY,
  );
  const leastIdle = Math.min(...idle);
  return others
    .map((thread, index): Fit => {
      const [subject = 0, since = 0] = [shared[index], idle[index]];
      // Only what the user was doing last is near, and not if they said that they were leaving it.
      const nearness =
        since === leastIdle && thread.id !== newcomer.driftedFrom ? 0.5 ** (since / WEIGHTS.nearnessHalfLifeMs) : 0;
      const time = nearness * (isAct ? WEIGHTS.nearnessOfAct : WEIGHTS.nearness);
      const project = newcomer.projects.some((one) => thread.projects.includes(one)) ? WEIGHTS.sameProject : 0;
      const reason = project > Math.max(time, subject) ? "project" : time > subject ? "time" : "subject";
      return { thread, score: subject + time + project + setting(newcomer, thread), reason };
    })
    .sort((a, b) => b.score - a.score || b.thread.lastAt - a.thread.lastAt);
}

/** The best fit, if it is good enough. Long texts share words with everything, so they need more. */
function goodFit(newcomer: Thread, [best]: Fit[], least: number): Choice | undefined {
  const length = Math.log(1 + newcomer.profile.terms.prints.length / WEIGHTS.shortTextTerms);
  return best && best.score >= least + WEIGHTS.longText * length ? best : undefined;
}

/** A thread that holds what the newcomer is or names; or else one that has named it, as a reply names a link. */
function tiedFit({ ties }: Thread, ranked: Fit[]): Choice | undefined {
  if (!ties.own.length && !ties.named.length) return undefined;
  for (const isHeld of [true, false])
    for (const { thread } of ranked) {
      const [tie] = tiesBetween(ties, isHeld ? { ...thread.ties, named: [] } : thread.ties);
      if (tie) return { thread, ...whyTied(tie) };
    }
  return undefined;
}

/** Only a prompt can change the subject of its container. */
export const isPrompt = ({ kind, actor }: LoggedEvent): boolean => kind === "message" && actor === "user";

export interface Leads {
  /** The thread of the message that it follows, or else of its container. */
  ongoing?: Thread;
  /** The thread that the user put it in. */
  carried?: Thread;
}

/** The thread that an event belongs to, if any. `newcomer` is the event as a thread of its own. */
export function assign(
  event: LoggedEvent,
  newcomer: Thread,
  field: Field,
  { ongoing, carried }: Leads,
): Choice | undefined {
  if (carried?.isSample === newcomer.isSample) return { thread: carried, reason: "chosen" };
  // Only the user takes anything out of a private thread.
  if (ongoing && (!isPrompt(event) || ongoing.isPrivate)) return { thread: ongoing, reason: "chat" };

  const opening = event.text.slice(0, OPENING);
  if (ongoing && !hasCue("newSubject", opening)) {
    const ranked = fits(newcomer, field, false);
    const own = ranked.find((fit) => fit.thread === ongoing)?.score ?? 0;
    const hasDrifted =
      (ranked[0]?.score ?? 0) - own >= (hasCue("digression", opening) ? WEIGHTS.digressionMargin : WEIGHTS.driftMargin);
    return hasDrifted ? ranked[0] : { thread: ongoing, reason: "chat" };
  }
  newcomer.driftedFrom = ongoing?.id;

  const isAct = ACTS.has(event.kind) && (event.actor === "user" || event.kind === "ci_run");
  const ranked = fits(newcomer, field, isAct);
  return tiedFit(newcomer, ranked) ?? goodFit(newcomer, ranked, WEIGHTS.join);
}

/** The thread that a young one turns out to be part of. A first prompt says little; its reply often says enough. */
export const findSameWork = (thread: Thread, field: Field): Choice | undefined =>
  thread.events > WEIGHTS.youngEvents ? undefined : goodFit(thread, fits(thread, field, false), WEIGHTS.merge);
