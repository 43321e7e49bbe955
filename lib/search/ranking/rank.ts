import type { Card } from "../../store/search-index/database";
import type { Vector } from "../../threads/embedder/vectors";
import type { Entry } from "../corpus/corpus";
import { type CrystalShelf, NO_CRYSTALS, proseOf } from "../corpus/crystal-shelf";
import { STORED } from "../corpus/shelves";
import type { View } from "../corpus/view";
import { parseQuery } from "../query";
import type { Found, Request } from "../request";
import { BOUNDS, FEEDBACK } from "../weights";
import { type Candidate, type Candidates, candidatesOf, everything, type Matched } from "./candidates";
import { type Reader, readerFor } from "./close-reading";
import { feedbackMatches } from "./feedback";
import { foremost } from "./foremost";
import { KeywordScores } from "./keyword-scores";
import { Matcher } from "./matches";
import { standingOf, withReplacements } from "./memories";
import { precedence, reviewed, scored } from "./order";
import { crystalPasses, entryPasses } from "./passes";

export interface Means {
  /** Of the query, where the embedding model gave one. */
  vector?: Vector;
  /** Without one, only events are results. */
  shelf?: CrystalShelf;
}

interface Reading {
  view: View;
  read: Reader;
}

const byScore = (a: Candidate<Entry>, b: Candidate<Entry>): number => b.score - a.score || b.item.key - a.item.key;

async function reread(batch: Candidate<Entry>[], { view, read }: Reading): Promise<Candidate<Entry>[]> {
  if (!batch.length) return [];
  const keys = batch.map(({ item }) => item.key);
  const [documents, entities] = await Promise.all([STORED.documents(keys), STORED.entities(keys)]);
  const byKey = new Map(documents.map((document) => [document.event.key, document]));
  return batch.flatMap((candidate) => {
    const document = byKey.get(candidate.item.key);
    if (!document) return [];
    // A container's first event has the entities of its title too.
    if (!view.showsTitleOf(candidate.item)) return read(candidate, document.text) ?? [];
    return read(candidate, `${document.title ?? ""}\n${document.text}`, entities.get(candidate.item.key)) ?? [];
  });
}

async function rereadCrystals(batch: Candidate<Card>[], { read }: Reading): Promise<Candidate<Card>[]> {
  const crystals = new Map((await STORED.crystals(batch.map(({ item }) => item.id))).map((one) => [one.id, one]));
  return batch.flatMap((candidate) => {
    const crystal = crystals.get(candidate.item.id);
    return (crystal && read(candidate, `${crystal.title}\n${proseOf(crystal.body)}`)) ?? [];
  });
}

/** Reads the best candidates until enough have held up. */
async function sift<One>(
  wanted: number,
  first: (count: number) => One[],
  read: (batch: One[]) => Promise<One[]>,
): Promise<One[]> {
  let kept: One[] = [];
  const most = Math.max(wanted, BOUNDS.sifted);
  for (let start = 0, size = wanted; start < most && kept.length < wanted; start += size, size *= 2) {
    const batch = first(Math.min(most, start + size)).slice(start);
    if (batch.length) kept = kept.concat(await read(batch));
    if (batch.length < size) break;
  }
  return kept;
}

/** Scores the query's words, and for a question also those that its best results share. */
async function scoreWords(matched: Matched, matcher: Matcher, terms: Set<string>): Promise<void> {
  const { query, matches, scores } = matched;
  scores.add(matches);
  if (!query.isSentence || scores.isFull) return;
  const { keys, event } = candidatesOf(matched);
  scores.add(await feedbackMatches(foremost(FEEDBACK.events, keys, event, byScore), terms, matcher));
}

/** Scores from the index, reads the best closely, and then lets reviews and memories have their say. */
export async function rank(view: View, request: Request, { vector, shelf }: Means): Promise<Found> {
  const { limit, filters = {}, isTyping = false } = request;
  const query = parseQuery(request.text);
  const isFiltered = Object.values(filters).some((value) => value !== undefined);
  if (!query.text && !isFiltered) return { hits: [], terms: [] };
  const sieve = { ...filters, members: filters.threads && new Set(await STORED.eventsOfThreads(filters.threads)) };

  const seen = shelf?.seenIn(view) ?? NO_CRYSTALS;
  const matcher = new Matcher(view, seen);
  const matches = matcher.matchesOf(query, isTyping);
  const terms = new Set(matches.flatMap((match) => match.terms));
  const matched = { query, view, crystals: seen, matches, scores: new KeywordScores(view) };
  await scoreWords(matched, matcher, terms);
  const all: Candidates = matches.length ? candidatesOf(matched, vector) : everything(view, seen);

  const byFit = (a: Candidate<unknown>, b: Candidate<unknown>): number => precedence(b, query) - precedence(a, query);
  const passing = (key: number, rival?: Candidate<Entry>): Candidate<Entry> | undefined => {
    const candidate = all.event(key, rival);
    return candidate && (!isFiltered || entryPasses(sieve, candidate.item)) ? candidate : undefined;
  };
  const cards = all.crystals
    .filter(({ item }) => crystalPasses(sieve, item))
    .map((one) => ({ one, ...reviewed(one) }))
    .sort((a, b) => byFit(a, b) || b.score - a.score || (a.item.id < b.item.id ? -1 : 1))
    .map(({ one }) => one);
  const reading = { view, read: readerFor(query) };
  const [best, crystals] = await Promise.all([
    sift(
      Math.max(limit, BOUNDS.reread),
      (count) => foremost(count, all.keys, passing, (a, b) => byFit(a, b) || byScore(a, b)),
      (batch) => reread(batch, reading),
    ),
    sift(
      Math.max(limit, BOUNDS.rereadCrystals),
      (count) => cards.slice(0, count),
      (batch) => rereadCrystals(batch, reading),
    ),
  ]);

  const keys = new Set(best.map(({ item }) => item.key));
  const standing = await standingOf([...keys], terms, view);
  const unread = new Set(standing.replacements.flatMap(([, later]) => (keys.has(later) ? [] : later)));
  const replacing = [...unread].flatMap((key) => passing(key) ?? []);
  const events = [...best, ...(await reread(replacing, reading))].map((one) => ({
    ...one,
    score: one.score * (standing.lifts.get(one.item.key) ?? 1),
  }));
  const hits = scored(events, crystals, query);
  const ordered = [...withReplacements(hits.events, standing), ...hits.crystals].sort((a, b) => b.score - a.score);
  return { hits: ordered.slice(0, limit), terms: [...terms] };
}
