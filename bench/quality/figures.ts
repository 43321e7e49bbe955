import { groupBy } from "../../lib/events/group-by";
import { bootstrap, type Estimate, type Weights } from "./bootstrap";
import { type Method, type Trial, UNLIMITED } from "./trials";

export type Measure = "answered" | "misleads" | "showsStale" | "tokens" | "readerIsRight";

interface Point {
  tokens: number;
  share: number;
}

/** Where a curve from the origin, straight between its points, first reaches a share; its end if it never does. */
export function tokensToReach(share: number, curve: readonly Point[]): number {
  let from: Point = { tokens: 0, share: 0 };
  for (const to of curve) {
    if (from.share >= share) break;
    if (to.share >= share)
      return from.tokens + ((to.tokens - from.tokens) * (share - from.share)) / (to.share - from.share);
    from = to;
  }
  return from.tokens;
}

/** The figures of one folder's trials, with their intervals. */
export class Figures {
  readonly budgets: number[];
  private readonly clusters: string[];
  private readonly estimate: ReturnType<typeof bootstrap>;

  constructor(
    readonly name: string,
    readonly trials: readonly Trial[],
  ) {
    this.budgets = [...new Set(trials.map(({ budget }) => budget))].filter(Number.isFinite).sort((a, b) => a - b);
    this.clusters = [...new Set(trials.map(({ cluster }) => cluster))];
    this.estimate = bootstrap(this.clusters.length);
  }

  /** How many questions a measure applies to. */
  count(measure: Measure): number {
    return new Set(this.trials.flatMap((trial) => (trial[measure] === undefined ? [] : trial.question))).size;
  }

  mean(measure: Measure, method: Method, budget: number): Estimate | undefined {
    return this.estimate(this.meanOf(measure, method, budget));
  }

  lessHybrid(measure: Measure, method: Method, budget: number): Estimate | undefined {
    const [own, hybrid] = [this.meanOf(measure, method, budget), this.meanOf(measure, "hybrid", budget)];
    return this.estimate((weights) => own(weights) - hybrid(weights));
  }

  /** A method's tokens, less those with which hybrid search holds as many answers. Its limit is the full history. */
  tokensLessHybrid(method: Method, budget: number): Estimate | undefined {
    const pointOf = (one: Method, at: number) => {
      const [tokens, share] = [this.meanOf("tokens", one, at), this.meanOf("answered", one, at)];
      return (weights: Weights): Point => ({ tokens: tokens(weights), share: share(weights) });
    };
    const own = pointOf(method, budget);
    const curve = [...this.budgets.map((at) => pointOf("hybrid", at)), pointOf("full", UNLIMITED)];
    return this.estimate((weights) => {
      const { tokens, share } = own(weights);
      const points = curve.map((point) => point(weights));
      return tokens - tokensToReach(share, points);
    });
  }

  private meanOf(measure: Measure, method: Method, budget: number): (weights: Weights) => number {
    const measured = this.trials.filter(
      (trial) => trial.method === method && trial.budget === budget && trial[measure] !== undefined,
    );
    const totals = [...groupBy(measured, ({ cluster }) => cluster)].map(([cluster, own]) => ({
      at: this.clusters.indexOf(cluster),
      count: own.length,
      sum: own.reduce((sum, trial) => sum + Number(trial[measure]), 0),
    }));
    return (weights) =>
      totals.reduce((all, { at, sum }) => all + sum * (weights[at] ?? 0), 0) /
      totals.reduce((all, { at, count }) => all + count * (weights[at] ?? 0), 0);
  }
}
