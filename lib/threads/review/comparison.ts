import type { Thread } from "../../store/rows";
import { areTied } from "../assignment/ties";
import { cosine } from "../embedder/vectors";
import { type Likeness, ThreadWords } from "./thread-words";

const [MINUTE, DAY, WEEK] = [60_000, 86_400_000, 7 * 86_400_000];
/** Work often rests for so long. */
const SHORT_GAP = 4 * DAY;
const ADJACENCY_HALF_LIFE = 15 * MINUTE;
const MOST_ADJACENCY = 2;
/** Above this, unrelated threads are more alike than those of a varied week. */
const USUAL_LIKENESS = 0.08;
const SAMPLED = 20;
/** So many threads in a fortnight are no crowd. */
const FEW_THREADS = 15;
const MOST_NAMES = 3;
/** In events. */
const [FRAGMENT, ESTABLISHED] = [3, 8];

/** What speaks for and against two threads being one piece of work. Changing it needs `npm run train:threads`. */
export type Signs = {
  bias: number;
  /** The root of the cosine of their terms, each weighed by how few threads hold it. */
  words: number;
  /** How far all the threads around are alike in their words, as in one code base. Then likeness says little. */
  sameness: number;
  /** The average cosine of their events, and that of the smaller one's with any other thread's. */
  meaning: number;
  meaningUsual: number;
  /** Shared entities, of which three are as good as any number. */
  names: number;
  /** How often, and how quickly, the user went straight from one to the other. */
  adjacent: number;
  /** The same where the smaller is one act, such as a note. */
  adjacentAct: number;
  /** The logarithms of the time between them, of the number of threads in those weeks, and of their sizes. */
  gap: number;
  crowd: number;
  smaller: number;
  larger: number;
  /** The smaller is big enough to be a piece of work of its own. Two projects that share a vocabulary both are. */
  established: number;
  /** One left the other by changing the subject. */
  drifted: number;
  tied: number;
  sameRepository: number;
  otherRepository: number;
};

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / (values.length || 1);

type Standing = Pick<Signs, "meaningUsual" | "crowd">;

/** Compares threads in the light of those around them. It holds only until two of them are joined. */
export class Comparison {
  readonly sameness: number;
  private readonly places: Map<Thread, number>;
  private readonly likenessAt: (place: number) => Likeness;
  private readonly likenesses = new Map<Thread, Likeness>();
  private readonly steps = new Map<Thread, Map<Thread, number>>();
  private readonly standings = new Map<Thread, Standing>();

  constructor(
    private readonly threads: readonly Thread[],
    threadWords = new ThreadWords(),
  ) {
    this.places = new Map(threads.map((thread, place) => [thread, place]));
    this.likenessAt = threadWords.among(threads);
    const moments = threads
      .flatMap((thread) => thread.moments.map((at) => ({ thread, at })))
      .sort((a, b) => a.at - b.at);
    moments.forEach(({ thread, at }, index) => {
      const next = moments[index + 1];
      if (!next || next.thread === thread) return;
      const nearness = 0.5 ** ((next.at - at) / ADJACENCY_HALF_LIFE);
      this.addStep(thread, next.thread, nearness);
      this.addStep(next.thread, thread, nearness);
    });
    const sample = threads.filter((_, index) => index % Math.ceil(threads.length / SAMPLED) === 0);
    const alike = sample.flatMap((thread) =>
      [...this.likenessOf(thread).words].filter((_, place) => threads[place] !== thread),
    );
    this.sameness = Math.min(1, Math.max(0, mean(alike) / USUAL_LIKENESS - 1));
  }

  private addStep(from: Thread, to: Thread, nearness: number): void {
    const steps = this.steps.get(from) ?? new Map<Thread, number>();
    this.steps.set(from, steps.set(to, (steps.get(to) ?? 0) + nearness));
  }

  private likenessOf(thread: Thread): Likeness {
    const likeness = this.likenesses.get(thread) ?? this.likenessAt(this.places.get(thread) ?? -1);
    this.likenesses.set(thread, likeness);
    return likeness;
  }

  private standingOf(thread: Thread): Standing {
    const known = this.standings.get(thread);
    if (known) return known;
    const [others, meaning] = [this.threads.filter((other) => other !== thread), thread.vector];
    const standing = {
      meaningUsual: meaning ? mean(others.flatMap(({ vector }) => (vector ? cosine(vector, meaning) : []))) : 0,
      crowd: Math.log(Math.max(1, others.filter((other) => gapBetween(thread, other) < WEEK).length / FEW_THREADS)),
    };
    this.standings.set(thread, standing);
    return standing;
  }

  /** It is cheapest to compare few threads, as `one`, with many. */
  signs(one: Thread, another: Thread): Signs {
    const a = one.events <= another.events ? one : another;
    const b = a === one ? another : one;
    const { meaningUsual, crowd } = this.standingOf(a);
    const { words, names } = this.likenessOf(one);
    const place = this.places.get(another) ?? -1;
    const adjacent = Math.min(MOST_ADJACENCY, this.steps.get(a)?.get(b) ?? 0);
    const isSameRepository = a.repositories.some((repository) => b.repositories.includes(repository));
    return {
      bias: 1,
      meaningUsual,
      crowd,
      sameness: this.sameness,
      words: words[place] ?? 0,
      names: Math.min(MOST_NAMES, names[place] ?? 0) / MOST_NAMES,
      meaning: a.vector && b.vector ? cosine(a.vector, b.vector) : 0,
      adjacent,
      adjacentAct: a.events === 1 && a.actedAt !== undefined ? adjacent : 0,
      gap: Math.log(Math.max(1, gapBetween(a, b) / SHORT_GAP)),
      smaller: Math.log(a.events),
      larger: Math.log(b.events),
      established: Math.min(1, Math.max(0, (a.events - FRAGMENT) / (ESTABLISHED - FRAGMENT))),
      drifted: Number(a.driftedFrom === b.id || b.driftedFrom === a.id),
      tied: Number(areTied(a.ties, b.ties)),
      sameRepository: Number(isSameRepository),
      otherRepository: Number(!isSameRepository && a.repositories.length > 0 && b.repositories.length > 0),
    };
  }
}

/** Threads of unknown time count as far apart. */
const gapBetween = (a: Thread, b: Thread): number =>
  a.isDated && b.isDated ? Math.max(0, a.firstAt - b.lastAt, b.firstAt - a.lastAt) : 4 * WEEK;
