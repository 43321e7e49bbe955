import type { Thread } from "../../store/rows";
import { tiesBetween } from "../ties";
import { cosine } from "../vectors";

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

interface Standing {
  /** By the other thread. */
  words: Map<Thread, number>;
  meaningUsual: number;
  crowd: number;
}

/** Compares threads in the light of those around them. It holds only until two of them are joined. */
export class Comparison {
  /** For each term, the threads that hold it and its weight in each. */
  private readonly holders = new Map<string, Map<Thread, number>>();
  private readonly lengths = new Map<Thread, number>();
  readonly sameness: number;
  private readonly steps = new Map<string, number>();
  private readonly standings = new Map<Thread, Standing>();

  constructor(private readonly threads: readonly Thread[]) {
    for (const thread of threads)
      for (const [term, weight] of thread.profile.terms)
        this.holders.set(term, (this.holders.get(term) ?? new Map()).set(thread, Math.log1p(weight)));
    for (const holders of this.holders.values())
      for (const [thread, weight] of holders) {
        const rare = weight * Math.log((threads.length + 3) / holders.size);
        holders.set(thread, rare);
        this.lengths.set(thread, (this.lengths.get(thread) ?? 0) + rare ** 2);
      }
    const moments = threads.flatMap(({ id, moments }) => moments.map((at) => ({ id, at }))).sort((a, b) => a.at - b.at);
    moments.forEach(({ id, at }, index) => {
      const next = moments[index + 1];
      if (!next || next.id === id) return;
      for (const key of [`${id} ${next.id}`, `${next.id} ${id}`])
        this.steps.set(key, (this.steps.get(key) ?? 0) + 0.5 ** ((next.at - at) / ADJACENCY_HALF_LIFE));
    });
    const sample = threads.filter((_, index) => index % Math.ceil(threads.length / SAMPLED) === 0);
    const alike = sample.flatMap((thread) => [...this.standingOf(thread).words.values()].map(Math.sqrt));
    this.sameness = Math.min(1, Math.max(0, mean(alike) / USUAL_LIKENESS - 1));
  }

  private standingOf(thread: Thread): Standing {
    const known = this.standings.get(thread);
    if (known) return known;
    const lengthOf = (one: Thread): number => Math.sqrt(this.lengths.get(one) ?? 0) + 1;
    const others = this.threads.filter((other) => other !== thread);
    const products = new Map<Thread, number>();
    for (const term of thread.profile.terms.keys()) {
      const holders = this.holders.get(term) ?? new Map<Thread, number>();
      const own = holders.get(thread) ?? 0;
      for (const [other, weight] of holders) products.set(other, (products.get(other) ?? 0) + own * weight);
    }
    const words = new Map(
      others.map((other) => [other, (products.get(other) ?? 0) / lengthOf(thread) / lengthOf(other)]),
    );
    const standing = {
      words,
      meaningUsual: mean(
        others.flatMap(({ vector }) => (vector && thread.vector ? cosine(vector, thread.vector) : [])),
      ),
      crowd: Math.log(Math.max(1, others.filter((other) => gapBetween(thread, other) < WEEK).length / FEW_THREADS)),
    };
    this.standings.set(thread, standing);
    return standing;
  }

  signs(one: Thread, another: Thread): Signs {
    const [a, b] = one.events <= another.events ? [one, another] : [another, one];
    const { words: byThread, ...standing } = this.standingOf(a);
    const names = [...a.profile.entities.keys()].filter((name) => b.profile.entities.has(name));
    const adjacent = Math.min(MOST_ADJACENCY, this.steps.get(`${a.id} ${b.id}`) ?? 0);
    const isSameRepository = a.repositories.some((repository) => b.repositories.includes(repository));
    return {
      bias: 1,
      ...standing,
      sameness: this.sameness,
      words: Math.sqrt(byThread.get(b) ?? 0),
      names: Math.min(MOST_NAMES, names.length) / MOST_NAMES,
      meaning: a.vector && b.vector ? cosine(a.vector, b.vector) : 0,
      adjacent,
      adjacentAct: a.events === 1 && a.actedAt !== undefined ? adjacent : 0,
      gap: Math.log(Math.max(1, gapBetween(a, b) / SHORT_GAP)),
      smaller: Math.log(a.events),
      larger: Math.log(b.events),
      established: Math.min(1, Math.max(0, (a.events - FRAGMENT) / (ESTABLISHED - FRAGMENT))),
      drifted: Number(a.driftedFrom === b.id || b.driftedFrom === a.id),
      tied: Number(tiesBetween(a.ties, b.ties).length > 0),
      sameRepository: Number(isSameRepository),
      otherRepository: Number(!isSameRepository && a.repositories.length > 0 && b.repositories.length > 0),
    };
  }
}

/** Threads of unknown time count as far apart. */
const gapBetween = (a: Thread, b: Thread): number =>
  a.isDated && b.isDated ? Math.max(0, a.firstAt - b.lastAt, b.firstAt - a.lastAt) : 4 * WEEK;
