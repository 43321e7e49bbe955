import type { Encoder } from "../../lib/models/embedding/encoder";
import { seededRandom } from "./bootstrap";
import { type Case, hasAnswer } from "./cases";
import { type HybridSettings, hybridSearch } from "./hybrid";
import { filled } from "./transcript";
import { holdsAnswer } from "./trials";

type Grid = { [Name in keyof HybridSettings]: HybridSettings[Name][] };

/** The first values are plain hybrid search. A later one is taken only if it answers more. */
export const GRID: Grid = {
  chunkTokens: [150, 60, 30],
  meaningWeight: [0.5, 0.1, 0.3, 0.7, 0.9],
  fusion: ["scores", "ranks"],
  matchesPrefixes: [false, true],
  assistantPenalty: [0, 0.1, 0.25, 0.5, 1],
  chatBoost: [0, 0.25, 0.5, 1, 2],
  recencyBoost: [0, 0.1, 0.25, 0.5],
  lengthPenalty: [0, 0.1, 0.25, 0.5],
  repeatPenalty: [0, 0.05, 0.15],
  before: [0, 1],
  after: [0, 1, 2],
  order: ["time", "chat", "rank"],
  showsTitles: [true, false],
};

export interface Tuning {
  settings: HybridSettings;
  /** The share of questions with the answer present, averaged over the budgets. */
  answered: number;
}

function pointOf(random: () => number): HybridSettings {
  const drawn = Object.entries(GRID).map(([name, values]) => [name, values[Math.floor(random() * values.length)]]);
  return Object.fromEntries(drawn) as unknown as HybridSettings;
}

export const UNTUNED = pointOf(() => 0);

/** For each size of chunk, from plain search and from a random point, changes one setting at a time while that helps. */
export async function tune(cases: Case[], budgets: number[], encoder: Encoder) {
  const searches = cases.map(({ events, questions }) => ({ search: hybridSearch(events, encoder), questions }));
  const tried = new Map<string, Tuning>();
  async function attempt(settings: HybridSettings): Promise<Tuning> {
    const known = tried.get(JSON.stringify(settings));
    if (known) return known;
    const outcomes: boolean[] = [];
    for (const { search, questions } of searches)
      for (const question of questions.filter(hasAnswer)) {
        const ranked = await search(question.q, settings);
        outcomes.push(...budgets.map((budget) => holdsAnswer(filled(ranked, budget, settings), question)));
      }
    const tuning = { settings, answered: outcomes.filter(Boolean).length / outcomes.length };
    tried.set(JSON.stringify(settings), tuning);
    return tuning;
  }

  const untuned = await attempt(UNTUNED);
  const { chunkTokens: sizes, ...adjustable } = GRID;
  let best = untuned;
  const random = seededRandom();
  const starts = sizes.flatMap((chunkTokens) => [UNTUNED, pointOf(random)].map((start) => ({ ...start, chunkTokens })));
  for (const start of starts) {
    let here = await attempt(start);
    for (let former: Tuning | undefined; former !== here; ) {
      former = here;
      for (const [name, values] of Object.entries(adjustable))
        for (const value of values) {
          const next = await attempt({ ...here.settings, [name]: value });
          if (next.answered > here.answered) here = next;
        }
    }
    if (here.answered > best.answered) best = here;
  }
  return { tried: tried.size, untuned: untuned.answered, tuned: best.answered, settings: best.settings };
}
