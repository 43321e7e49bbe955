import MiniSearch from "minisearch";
import { groupBy } from "../../lib/events/group-by";
import type { Encoder } from "../../lib/models/embedding/encoder";
import { sourceName } from "../../lib/sites/registry";
import { stem, words } from "../../lib/text/words";
import type { CaseEvent } from "./cases";
import { type Chunk, chunksOf, type Layout, speakerOf } from "./transcript";

/** Room for the largest chunk with its title. */
const EMBEDDED_TOKENS = 256;
/** The usual constant of reciprocal rank fusion. */
const RANK_CONSTANT = 60;
/** More than any budget holds. */
const MOST_CANDIDATES = 300;

export interface HybridSettings extends Layout {
  chunkTokens: number;
  /** Whether a word also finds the longer words that begin with it. */
  matchesPrefixes: boolean;
  /** A weighted sum of the scaled scores, or of the reciprocal ranks. */
  fusion: "scores" | "ranks";
  /** The embeddings' share of the fused score. BM25 has the rest. */
  meaningWeight: number;
  /** A chunk gains this share of the best score in its chat, issue or page. */
  chatBoost: number;
  /** The newest chunk gains this, and the oldest nothing. */
  recencyBoost: number;
  /** What an AI's words lose. */
  assistantPenalty: number;
  /** What a chunk of the largest size loses, since it takes the room of several short ones. */
  lengthPenalty: number;
  /** What a chunk loses for each better one in its chat, so that the hits spread over more of the work. */
  repeatPenalty: number;
  /** How many chunks of the same chat come along with a hit. */
  before: number;
  after: number;
}

/** The chunks for a question, the best first. */
export type HybridSearch = (question: string, settings: HybridSettings) => Promise<Chunk[]>;

const dot = (a: Float32Array, b: Float32Array): number => a.reduce((sum, value, at) => sum + value * (b[at] ?? 0), 0);
const highest = (values: number[]): number => values.reduce((a, b) => Math.max(a, b), Number.NEGATIVE_INFINITY);

function scaled(scores: number[]): number[] {
  const [least, most] = [-highest(scores.map((score) => -score)), highest(scores)];
  return scores.map((score) => (score - least) / (most - least || 1));
}

function reciprocalRanks(scores: number[]): number[] {
  const ranks = new Map(scores.toSorted((a, b) => b - a).map((score, rank) => [score, rank]));
  return scores.map((score) => (score ? 1 / (RANK_CONSTANT + 1 + (ranks.get(score) ?? 0)) : 0));
}

async function indexOf(events: readonly CaseEvent[], chunkTokens: number, encoder: Encoder) {
  const chunks = chunksOf(events, chunkTokens);
  const texts = chunks.map(
    ({ event, text }) => `${sourceName(event.source)}, ${event.title}. ${speakerOf(event)}: ${text}`,
  );
  const keywords = new MiniSearch({ fields: ["text"], tokenize: words, processTerm: stem });
  keywords.addAll(texts.map((text, id) => ({ id, text })));
  const chats = groupBy(chunks, ({ event }) => event.container);
  return { chunks, chats, keywords, vectors: await encoder.embed(texts, EMBEDDED_TOKENS) };
}

/** BM25 and embeddings over a history's chunks, fused. */
export function hybridSearch(events: readonly CaseEvent[], encoder: Encoder): HybridSearch {
  const indexes = new Map<number, ReturnType<typeof indexOf>>();
  return async (question, settings) => {
    const { chunkTokens, matchesPrefixes, fusion, meaningWeight, before, after } = settings;
    const index = indexes.get(chunkTokens) ?? indexOf(events, chunkTokens, encoder);
    indexes.set(chunkTokens, index);
    const { chunks, chats, keywords, vectors } = await index;
    const [asked = new Float32Array()] = await encoder.embed([question], EMBEDDED_TOKENS);
    const hits = new Map(keywords.search(question, { prefix: matchesPrefixes }).map(({ id, score }) => [id, score]));

    const comparable = fusion === "ranks" ? reciprocalRanks : scaled;
    const byWords = comparable(chunks.map(({ place }) => hits.get(place) ?? 0));
    const byMeaning = comparable(vectors.map((vector) => dot(vector, asked)));
    const fused = scaled(
      byWords.map((score, at) => (1 - meaningWeight) * score + meaningWeight * (byMeaning[at] ?? 0)),
    );
    const bestIn = new Map([...chats].map(([chat, own]) => [chat, highest(own.map(({ place }) => fused[place] ?? 0))]));
    const scoreOf = ({ place, event, tokens }: Chunk): number =>
      (fused[place] ?? 0) +
      settings.chatBoost * (bestIn.get(event.container) ?? 0) +
      (settings.recencyBoost * place) / chunks.length -
      (settings.lengthPenalty * tokens) / chunkTokens -
      (event.actor === "assistant" ? settings.assistantPenalty : 0);

    const spread = [...chats.values()].flatMap((own) =>
      own
        .toSorted((a, b) => scoreOf(b) - scoreOf(a))
        .map((chunk, better) => ({ chunk, score: scoreOf(chunk) - better * settings.repeatPenalty })),
    );
    const best = spread.sort((a, b) => b.score - a.score).slice(0, MOST_CANDIDATES);
    const withNeighbours = best.flatMap(({ chunk }) => {
      const chat = chats.get(chunk.event.container) ?? [];
      const at = chat.indexOf(chunk);
      return [...chat.slice(at, at + 1 + after), ...chat.slice(Math.max(0, at - before), at)];
    });
    return [...new Set(withNeighbours)];
  };
}
