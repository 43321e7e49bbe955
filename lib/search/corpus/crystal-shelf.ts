import { passagesOf } from "../../store/citations";
import type { Crystal } from "../../store/crystals";
import { checksum } from "../../store/search-index/checksum";
import type { Card, StoredCrystals } from "../../store/search-index/database";
import { SHARD_SIZE } from "../../store/search-index/postings";
import { Shards } from "./shards";
import type { View } from "./view";

/** A crystal's body without its citations, whose numbers are no words of it. */
export const proseOf = (body: string): string =>
  passagesOf(body)
    .flatMap(({ text, code }) => [text, ...code])
    .join("\n");

/** The crystals that one reader sees, each at its place in the keywords. */
export interface SeenCrystals {
  keywords: Shards;
  cards: readonly (Card | undefined)[];
}

export const NO_CRYSTALS: SeenCrystals = { keywords: new Shards(), cards: [] };

/** Crystals as they are searched, in memory. */
export class CrystalShelf {
  private readonly keywords = new Shards();
  private cards: (Card | undefined)[];

  constructor(stored?: StoredCrystals) {
    const cards: (Card | null)[] = stored ? JSON.parse(stored.cards) : [];
    this.cards = cards.map((card) => card ?? undefined);
    for (const [number, postings] of stored?.shards.entries() ?? []) this.keywords.restore(number, postings);
  }

  /** Makes these the crystals on it. Only those whose words are new are indexed. */
  hold(crystals: readonly Crystal[]): this {
    const held = new Map(this.cards.map((card, place) => [card?.id, place]));
    const cards: (Card | undefined)[] = this.cards.map(() => undefined);
    const fresh: [Crystal, Card][] = [];
    for (const crystal of crystals) {
      const { id, status, at, title, body } = crystal;
      const events = crystal.sources.map(({ event }) => event);
      const sources = [...new Set(crystal.sources.map(({ source }) => source))];
      const card = { id, status, at, events, sources, wording: checksum([title, body]), length: 0 };
      const place = held.get(id) ?? -1;
      const old = this.cards[place];
      if (old?.wording === card.wording) cards[place] = { ...card, length: old.length };
      else fresh.push([crystal, card]);
    }
    for (const [place, old] of this.cards.entries()) if (old && !cards[place]) this.keywords.remove(place);
    let free = 0;
    for (const [{ title, body }, card] of fresh) {
      while (cards[free]) free++;
      cards[free] = { ...card, length: this.keywords.put(free, proseOf(body), title) };
    }
    this.cards = cards;
    return this;
  }

  /** In a scope, only those whose every source is in it. */
  seenIn(view: View): SeenCrystals {
    const inScope = (card?: Card): Card | undefined => (card?.events.every((key) => view.has(key)) ? card : undefined);
    return { keywords: this.keywords, cards: view.isScoped ? this.cards.map(inScope) : this.cards };
  }

  pack(): StoredCrystals {
    const length = Math.ceil(this.cards.length / SHARD_SIZE);
    const shards = Array.from({ length }, (_, number) => this.keywords.shard(number).pack());
    return { cards: JSON.stringify(this.cards), shards };
  }
}
