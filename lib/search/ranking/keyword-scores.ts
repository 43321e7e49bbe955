import type { Way } from "../corpus/links";
import type { View } from "../corpus/view";
import { BOUNDS, WEIGHTS } from "../weights";
import { rarity, saturated } from "./bm25";
import type { Occurrences } from "./lookup";
import type { Match } from "./matches";

/** Positive numbers by small ids. A common word touches tens of thousands, for which a `Map` is ten times slower. */
class Tally {
  readonly values: Float64Array;
  ids: number[] = [];

  constructor(size: number) {
    this.values = new Float64Array(size);
  }

  get(id: number): number {
    return this.values[id] ?? 0;
  }

  set(id: number, value: number): void {
    if (!this.values[id]) this.ids.push(id);
    this.values[id] = value;
  }

  add(id: number, value: number): void {
    this.set(id, this.get(id) + value);
  }

  clear(): void {
    for (const id of this.ids) this.values[id] = 0;
    this.ids = [];
  }
}

/** BM25, with a share for the words of an event's neighbours and of its container. A crystal is its own container. */
export class KeywordScores {
  /** By place. */
  readonly crystals = new Map<number, number>();
  /** No further word is counted. */
  isFull = false;
  private postings = 0;
  private readonly events: Tally;
  private readonly homes: Tally;
  /** These two are for the word in hand. */
  private readonly strengths: Tally;
  private readonly holders: Tally;

  constructor(private readonly view: View) {
    [this.events, this.strengths] = [new Tally(view.entries.length), new Tally(view.entries.length)];
    [this.homes, this.holders] = [new Tally(view.corpus.homesMade), new Tally(view.corpus.homesMade)];
  }

  /** Of the events that have a score. */
  get keys(): readonly number[] {
    return this.events.ids;
  }

  of(key: number): number {
    const own = this.events.get(key);
    return own && own + this.homes.get(this.view.corpus.homeNumbers[key] ?? 0);
  }

  add(matches: readonly Match[]): void {
    for (const match of matches) {
      const { length } = match.events.ids;
      this.isFull ||= this.postings > 0 && this.postings + length > BOUNDS.postings;
      if (this.isFull) return;
      this.postings += length;
      this.count(match);
    }
  }

  private count({ weight, events, crystals }: Match): void {
    const { view, strengths, holders } = this;
    const worth = weight * rarity(events.ids.length, view.count);
    this.spread(events);
    for (const key of strengths.ids) this.events.add(key, worth * strengths.get(key));

    holders.clear();
    for (const key of events.ids) holders.add(view.corpus.homeNumbers[key] ?? 0, 1);
    const worthAround = WEIGHTS.container * weight * rarity(holders.ids.length, view.containers);
    for (const home of holders.ids) this.homes.add(home, worthAround * saturated(holders.get(home)));
    crystals.ids.forEach((place, at) => {
      this.crystals.set(place, (this.crystals.get(place) ?? 0) + (worth + worthAround) * (crystals.strengths[at] ?? 0));
    });
  }

  /** An answer seldom repeats the words of its question, so a word also counts for the messages around it. */
  private spread({ ids, strengths: own }: Occurrences): void {
    const { strengths } = this;
    strengths.clear();
    ids.forEach((key, at) => {
      this.walk(key, "after", WEIGHTS.before, own[at] ?? 0);
      this.walk(key, "before", WEIGHTS.after, own[at] ?? 0);
    });
    ids.forEach((key, at) => {
      const strength = own[at] ?? 0;
      const around = strengths.get(key);
      strengths.set(key, Math.max(strength, around) + WEIGHTS.both * Math.min(strength, around));
    });
  }

  private walk(from: number, way: Way, shares: readonly number[], strength: number): void {
    let key = from;
    for (const share of shares) {
      key = this.view.links.next(key, way);
      if (key < 0) return;
      if (share * strength > this.strengths.get(key)) this.strengths.set(key, share * strength);
    }
  }
}
