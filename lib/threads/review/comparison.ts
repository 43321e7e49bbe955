import type { Thread } from "../../store/rows";
import { tiesBetween } from "../ties";
import { cosine } from "../vectors";

const [MINUTE, HOUR, WEEK] = [60_000, 3_600_000, 7 * 24 * 3_600_000];
const ADJACENCY_HALF_LIFE = 15 * MINUTE;
const MOST_ADJACENCY = 2;

/** What speaks for and against two threads being one piece of work. Changing it needs `npm run train:threads`. */
export type Signs = {
  bias: number;
  /** The cosine of their terms, each weighed by how few threads hold it, and its root. */
  words: number;
  wordsRoot: number;
  /** How like any other thread the smaller one is in its words. Where all work is alike, likeness says little. */
  wordsUsual: number;
  /** The same two by the embedding model. */
  meaning: number;
  meaningUsual: number;
  /** How often, and how quickly, the user went straight from one to the other. */
  adjacent: number;
  /** The same where the smaller is one act, such as a note. */
  adjacentAct: number;
  /** The logarithms of the hours between them, of the number of threads in those weeks, and of their sizes. */
  gap: number;
  crowd: number;
  smaller: number;
  larger: number;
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
  wordsUsual: number;
  meaningUsual: number;
  crowd: number;
}

/** Compares threads in the light of those around them. It holds only until two of them are joined. */
export class Comparison {
  /** For each term, the threads that hold it and its weight in each. */
  private readonly holders = new Map<string, Map<Thread, number>>();
  private readonly lengths = new Map<Thread, number>();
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
      wordsUsual: mean([...words.values()].map(Math.sqrt)),
      meaningUsual: mean(
        others.flatMap(({ vector }) => (vector && thread.vector ? cosine(vector, thread.vector) : [])),
      ),
      crowd: Math.log1p(others.filter((other) => gapBetween(thread, other) < WEEK).length),
    };
    this.standings.set(thread, standing);
    return standing;
  }

  signs(one: Thread, another: Thread): Signs {
    const [a, b] = one.events <= another.events ? [one, another] : [another, one];
    const { words: byThread, ...standing } = this.standingOf(a);
    const words = byThread.get(b) ?? 0;
    const adjacent = Math.min(MOST_ADJACENCY, this.steps.get(`${a.id} ${b.id}`) ?? 0);
    const isSameRepository = a.repositories.some((repository) => b.repositories.includes(repository));
    return {
      bias: 1,
      ...standing,
      words,
      wordsRoot: Math.sqrt(words),
      meaning: a.vector && b.vector ? cosine(a.vector, b.vector) : 0,
      adjacent,
      adjacentAct: a.events === 1 && a.actedAt !== undefined ? adjacent : 0,
      gap: Math.log1p(gapBetween(a, b) / HOUR),
      smaller: Math.log(a.events),
      larger: Math.log(b.events),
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
