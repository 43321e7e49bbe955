import type { Thread, Why } from "../../store/rows";
import { mayJoin } from "../assignment/thread";
import { tiesBetween, whyTied } from "../assignment/ties";
import type { WorkingSet } from "../assignment/working-set";
import { likeness } from "../embedder/vectors";
import { WEIGHTS } from "../weights";
import { Comparison, type Signs } from "./comparison";
import { ThreadWords } from "./thread-words";

/** What each sign is worth in log-odds, without the embedding model and with it. */
export type Worths = Record<"words" | "meaning", Signs>;

/** Above the likeness at which a note is moved out of a thread, so that one near that line does not go back and forth. */
const ASIDE_MARGIN = 0.02;

interface Pair {
  a: Thread;
  b: Thread;
  /** What each sign adds to the log-odds that they are one piece of work. */
  parts: Signs;
  score: number;
}

/** A pair, if it is more likely one piece of work than not. */
function weigh(a: Thread, b: Thread, comparison: Comparison, worths: Worths): Pair | undefined {
  const worth = a.vector && b.vector ? worths.meaning : worths.words;
  const parts = comparison.signs(a, b);
  let score = -doubtOf(a.events <= b.events ? a : b, parts);
  for (const sign in parts) score += parts[sign as keyof Signs] * worth[sign as keyof Signs];
  if (score < 0) return undefined;
  for (const sign of Object.keys(parts) as (keyof Signs)[]) parts[sign] *= worth[sign];
  return { a, b, parts, score };
}

const isUserMade = ({ isAddedTo, events }: Thread): boolean => isAddedTo === true && events <= WEIGHTS.youngEvents * 2;

function mayBeOne(a: Thread, b: Thread): boolean {
  const smaller = a.events <= b.events ? a : b;
  // What `strays.ts` has set aside stays aside.
  const isAside =
    smaller.events === 1 && a.vector && b.vector && likeness(a.vector, b.vector) < WEIGHTS.foreign + ASIDE_MARGIN;
  return a !== b && mayJoin(a, b) && !isAside && !isUserMade(a) && !isUserMade(b);
}

/** The log-odds that a join must reach. They are not even, since a wrong join does more harm than a missed one. */
function doubtOf({ lastAt }: Thread, { established, sameness, crowd, gap }: Signs): number {
  const { doubts, youthHalfLifeMs } = WEIGHTS;
  const youth = 0.5 ** (Math.max(0, Date.now() - lastAt) / youthHalfLifeMs);
  return (
    doubts.always +
    doubts.youth * youth +
    doubts.established * established +
    doubts.sameness * sameness +
    doubts.crowd * crowd +
    doubts.gap * gap
  );
}

function whyJoined({ a, b, parts }: Pair): Why {
  const [tie] = tiesBetween(a.ties, b.ties);
  if (tie) return whyTied(tie);
  const [words, time] = [parts.words + parts.names, parts.adjacent + parts.adjacentAct];
  const most = Math.max(words, time, parts.meaning);
  return { reason: most === words ? "subject" : most === time ? "time" : "meaning" };
}

/** A thread that has grown, or whose best match has, is weighed again in the next round. */
function joinRound(
  set: WorkingSet,
  subjects: Set<Thread | undefined>,
  ready: Thread[],
  weighed: (a: Thread, b: Thread) => Pair | undefined,
): boolean {
  const pairs: Pair[] = [];
  for (const a of ready.filter((thread) => subjects.has(thread)))
    for (const b of ready) {
      const pair = mayBeOne(a, b) && weighed(a, b);
      if (pair) pairs.push(pair);
    }
  pairs.sort((x, y) => y.score - x.score);
  const met = new Set<Thread>();
  for (const pair of pairs) {
    if (!met.has(pair.a) && !met.has(pair.b)) set.join(pair.a, pair.b, whyJoined(pair));
    met.add(pair.a).add(pair.b);
  }
  return pairs.length > 0;
}

/** Joins each of the subjects to the threads that it is most likely one piece of work with, the surest first. */
export function joinSameWork(
  set: WorkingSet,
  subjects: string[],
  worths: Worths,
  isReady: (thread: Thread) => boolean = () => true,
): void {
  const threadWords = new ThreadWords();
  for (let hasJoined = true; hasJoined; ) {
    const threads = [...set.threads.values()];
    for (const thread of threads) thread.driftedFrom = set.get(thread.driftedFrom)?.id ?? thread.driftedFrom;
    const comparison = new Comparison(threads, threadWords);
    hasJoined = joinRound(set, new Set(subjects.map((id) => set.get(id))), threads.filter(isReady), (a, b) =>
      weigh(a, b, comparison, worths),
    );
  }
}
