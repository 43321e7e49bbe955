import type { LoggedEvent } from "../events/event";
import type { Reason, Thread } from "../store/rows";
import { hasCue } from "./cues";
import { overlaps } from "./overlap";
import { referencesIn } from "./thread";
import { WEIGHTS } from "./weights";

const ACTS = new Set(["commit", "ci_run", "note", "pull_request"]);
/** The user says that the subject changes at the start of a message. */
const OPENING = 80;

export interface Choice {
  thread: Thread;
  reason: Reason;
}

interface Fit extends Choice {
  score: number;
}

function nearness(newcomer: Thread, thread: Thread): number {
  if (!newcomer.isDated || thread.id === newcomer.driftedFrom) return 0;
  const before = thread.moments.findLast((moment) => moment <= newcomer.firstAt);
  return before === undefined ? 0 : 0.5 ** ((newcomer.firstAt - before) / WEIGHTS.nearnessHalfLifeMs);
}

function setting(newcomer: Thread, thread: Thread): number {
  const isDormant = !newcomer.isDated || newcomer.firstAt - thread.lastAt > WEIGHTS.dormantAfterMs;
  const rest = isDormant ? WEIGHTS.dormant : 0;
  if (!newcomer.repositories.length || !thread.repositories.length) return rest;
  const isSame = newcomer.repositories.some((repository) => thread.repositories.includes(repository));
  return rest + (isSame ? WEIGHTS.sameRepository : WEIGHTS.otherRepository);
}

/** How well a newcomer fits each thread, the best first. */
function fits(newcomer: Thread, threads: readonly Thread[], isAct: boolean): Fit[] {
  const others = threads.filter((thread) => thread !== newcomer && thread.isSample === newcomer.isSample);
  const shared = overlaps(newcomer.profile, others);
  return others
    .map((thread, index): Fit => {
      const subject = shared[index] ?? 0;
      const time = nearness(newcomer, thread) * (isAct ? WEIGHTS.nearnessOfAct : WEIGHTS.nearness);
      return { thread, score: subject + time + setting(newcomer, thread), reason: time > subject ? "time" : "subject" };
    })
    .sort((a, b) => b.score - a.score || b.thread.lastAt - a.thread.lastAt);
}

export interface Surroundings {
  threads: readonly Thread[];
  /** The thread of the message that it follows, or else of its container. */
  ongoing?: Thread;
  /** The thread whose packet came with it. */
  carried?: Thread;
}

/** The thread that an event belongs to, if any. `newcomer` is the event as a thread of its own. */
export function assign(
  event: LoggedEvent,
  newcomer: Thread,
  { threads, ongoing, carried }: Surroundings,
): Choice | undefined {
  if (carried?.isSample === newcomer.isSample) return { thread: carried, reason: "packet" };
  const isPrompt = event.kind === "message" && event.actor === "user";
  if (ongoing && !isPrompt) return { thread: ongoing, reason: "chat" };

  if (ongoing && !hasCue("newSubject", event.text.slice(0, OPENING))) {
    const ranked = fits(newcomer, threads, false);
    const own = ranked.find((fit) => fit.thread === ongoing)?.score ?? 0;
    // A young thread holds too little to say that a message is foreign to it; it is merged as a whole or not at all.
    const hasDrifted = ongoing.events > WEIGHTS.youngEvents && (ranked[0]?.score ?? 0) - own >= WEIGHTS.driftMargin;
    return hasDrifted ? ranked[0] : { thread: ongoing, reason: "chat" };
  }
  newcomer.driftedFrom = ongoing?.id;

  const references = referencesIn(newcomer);
  const referred = threads.find((thread) => thread.references.some((reference) => references.includes(reference)));
  if (referred) return { thread: referred, reason: "reference" };

  const [best] = fits(newcomer, threads, ACTS.has(event.kind));
  return best && best.score >= WEIGHTS.join ? best : undefined;
}

/** The thread that a young one turns out to be part of. A first prompt says little; its reply often says enough. */
export function findSameWork(thread: Thread, threads: readonly Thread[]): Choice | undefined {
  if (thread.events > WEIGHTS.youngEvents) return undefined;
  const [best] = fits(thread, threads, false);
  return best && best.score >= WEIGHTS.merge ? best : undefined;
}
