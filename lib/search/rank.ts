import type { Vector } from "../threads/vectors";
import { type Candidate, candidatesOf, everything } from "./candidates";
import { type Reader, readerFor } from "./close-reading";
import type { Entry } from "./corpus";
import { CrystalShelf, proseOf } from "./crystal-shelf";
import { feedbackMatches } from "./feedback";
import { Matcher } from "./matches";
import { precedence, scored } from "./order";
import { crystalPasses, entryPasses, passesTime } from "./passes";
import { parseQuery } from "./query";
import { standingOf, withReplacements } from "./remembered";
import type { Filters, Found, Request } from "./request";
import { type Shelves, STORED } from "./shelves";
import type { View } from "./view";
import { BOUNDS } from "./weights";

export interface Means {
  /** Of the query, where the embedding model gave one. */
  vector?: Vector;
  shelf?: CrystalShelf;
  shelves?: Shelves;
}

interface Reading {
  view: View;
  shelves: Shelves;
  filters: Filters;
  read: Reader;
}

async function reread(
  batch: Candidate<Entry>[],
  { view, shelves, filters, read }: Reading,
): Promise<Candidate<Entry>[]> {
  const keys = batch.map(({ item }) => item.key);
  const [documents, entities] = await Promise.all([shelves.documents(keys), shelves.entities(keys)]);
  const byKey = new Map(documents.map((document) => [document.event.key, document]));
  return batch.flatMap((candidate) => {
    const document = byKey.get(candidate.item.key);
    if (!document || !passesTime(filters, document.event)) return [];
    // A container's first event has the entities of its title too.
    if (!view.showsTitleOf(candidate.item)) return read(candidate, document.text) ?? [];
    return read(candidate, `${document.title ?? ""}\n${document.text}`, entities.get(candidate.item.key)) ?? [];
  });
}

/** Reads the best candidates until enough have held up. */
async function sift(candidates: Candidate<Entry>[], wanted: number, reading: Reading): Promise<Candidate<Entry>[]> {
  let kept: Candidate<Entry>[] = [];
  const most = Math.min(candidates.length, Math.max(wanted, BOUNDS.sifted));
  for (let start = 0, size = wanted; start < most && kept.length < wanted; start += size, size *= 2)
    kept = kept.concat(await reread(candidates.slice(start, Math.min(most, start + size)), reading));
  return kept;
}

/** Scores from the index, reads the best closely, and then lets reviews and memories have their say. */
export async function rank(view: View, request: Request, means: Means = {}): Promise<Found> {
  const { limit, filters = {}, isTyping = false } = request;
  const { vector, shelf = new CrystalShelf(), shelves = STORED } = means;
  const query = parseQuery(request.text);
  if (!query.text && !Object.values(filters).some((value) => value !== undefined)) return { hits: [], terms: [] };
  const sieve = { ...filters, members: filters.threads && new Set(await shelves.eventsOfThreads(filters.threads)) };

  const matcher = new Matcher(view, shelf.hold(request.crystals ?? []));
  const matches = matcher.matchesOf(query, isTyping);
  const terms = new Set(matches.flatMap((match) => match.terms));
  const related = query.isSentence
    ? await feedbackMatches(candidatesOf(query, matches, view).events, terms, matcher, shelves)
    : [];
  const all = matches.length ? candidatesOf(query, matches, view, { related, vector }) : everything(view, shelf);
  const byPromise = (a: Candidate<unknown>, b: Candidate<unknown>): number =>
    precedence(b, query) - precedence(a, query) || b.score - a.score;
  const passing = all.events
    .filter(({ item }) => entryPasses(sieve, item))
    .sort((a, b) => byPromise(a, b) || b.item.key - a.item.key);

  const reading = { view, shelves, filters, read: readerFor(query) };
  const best = await sift(passing, Math.max(limit, BOUNDS.reread), reading);
  const keys = new Set(best.map(({ item }) => item.key));
  const standing = await standingOf([...keys], terms, view, shelves);
  const unread = new Set(
    standing.replacements.flatMap(([, replacement]) => (keys.has(replacement) ? [] : replacement)),
  );
  const replacing = unread.size ? passing.filter(({ item }) => unread.has(item.key)) : [];
  const events = [...best, ...(await reread(replacing, reading))].map((one) => ({
    ...one,
    score: one.score * (standing.lifts.get(one.item.key) ?? 1),
  }));
  const crystals = all.crystals
    .filter(({ item }) => crystalPasses(sieve, item))
    .sort((a, b) => (a.item.id < b.item.id ? -1 : 1))
    .flatMap((one) => reading.read(one, `${one.item.title}\n${proseOf(one.item.body)}`) ?? []);

  const hits = scored({ events, crystals }, query);
  const ordered = [...withReplacements(hits.events, standing), ...hits.crystals].sort((a, b) => b.score - a.score);
  return { hits: ordered.slice(0, limit), terms: [...terms] };
}
