import type { Encoder } from "../../lib/models/embedding/encoder";
import { casesIn, matches } from "../labelled-case";
import { type Case, hasAnswer, type Question } from "./cases";
import { type Context, countTokens } from "./context";
import { type HybridSettings, hybridSearch } from "./hybrid";
import { packetWithin } from "./packets";
import { type Staleness, stalenessOf } from "./stale";
import { filled, fullHistory, latestTurns, withoutTimes } from "./transcript";

export const METHODS = {
  level1: "Packet, level 1",
  level2: "Packet, level 2",
  hybrid: "Hybrid search",
  latest: "Latest turns",
  full: "Full history",
};
export type Method = keyof typeof METHODS;
export const PACKETS = ["level1", "level2"] as const;
export const UNLIMITED = Number.POSITIVE_INFINITY;

/** One question, put to one method at one budget. A measure that doesn't apply to the question is left out. */
export interface Trial extends Partial<Staleness> {
  method: Method;
  budget: number;
  question: Question;
  /** The case and thread of the question. Those of one thread are not independent. */
  cluster: string;
  text: string;
  tokens?: number;
  answered?: boolean;
  readerIsRight?: boolean;
}

export const holdsAnswer = ({ text }: Context, { keys }: Question): boolean => matches(withoutTimes(text), keys);

/** What was wrong in a trial, a line for each fault. */
export function faultsOf({ method, budget, cluster, question, text, answered, misleading = [] }: Trial): string[] {
  const missed = answered === false ? [text ? "no answer" : "no context"] : [];
  return [...missed, ...misleading.map(({ mark, text }) => `misleading, ${mark}: ${text.trim()}`)].map(
    (fault) => `${METHODS[method]} at ${budget}, ${cluster}, “${question.q}”: ${fault}`,
  );
}

interface Setup {
  budgets: number[];
  encoder: Encoder;
  settings: HybridSettings;
}

/** Puts every question of a folder's cases to every method. A method gets only the words of the question. */
export async function trialsOf(folder: string, cases: Case[], { budgets, encoder, settings }: Setup): Promise<Trial[]> {
  const trials: Trial[] = [];
  async function ask(method: Method, labelled: Case, make: (q: string, budget: number) => Promise<Context> | Context) {
    for (const question of labelled.questions)
      for (const budget of method === "full" ? [UNLIMITED] : budgets) {
        const context = await make(question.q, budget);
        const tokens = countTokens(context.text);
        if (tokens > budget) throw new Error(`${METHODS[method]} took ${tokens} tokens of ${budget}: ${question.q}`);
        trials.push({
          method,
          budget,
          question,
          cluster: `${labelled.name}/${question.thread ?? ""}`,
          text: context.text,
          ...(hasAnswer(question) && { tokens, answered: holdsAnswer(context, question) }),
          ...stalenessOf(context, question, labelled),
        });
      }
  }

  for (const method of PACKETS) {
    const own = method === "level2" ? encoder : undefined;
    for await (const { name } of casesIn(folder, own))
      for (const labelled of cases)
        if (labelled.name === name) await ask(method, labelled, (q, budget) => packetWithin(q, budget, own));
  }
  for (const labelled of cases) {
    const { events } = labelled;
    const search = hybridSearch(events, encoder);
    const full = fullHistory(events);
    const latest = new Map(budgets.map((budget) => [budget, latestTurns(events, budget)]));
    await ask("hybrid", labelled, async (q, budget) => filled(await search(q, settings), budget, settings));
    await ask("latest", labelled, (_, budget) => latest.get(budget) as Context);
    await ask("full", labelled, () => full);
  }
  return trials;
}
