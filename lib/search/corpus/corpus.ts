import { isDated, type LoggedEvent } from "../../events/event";
import type { StoredShard } from "../../store/search-index/database";
import { type Facts, packFacts, unpackFacts } from "../../store/search-index/facts";
import { SHARD_SIZE } from "../../store/search-index/postings";
import type { Vector } from "../../threads/embedder/vectors";
import { Links } from "./links";
import { Shards } from "./shards";

/** The events of one container. */
export interface Home {
  /** Below the corpus's `homesMade`. */
  number: number;
  entries: Entry[];
}

export interface Entry extends Facts {
  home: Home;
  vector: Vector | undefined;
}

/** An event with all its text. A page or a video is also found by its title; a chat can drift from its own. */
export interface Document {
  event: LoggedEvent;
  text: string;
  title?: string;
}

/** Events as they are searched, in memory. */
export class Corpus {
  readonly keywords = new Shards();
  /** By key. */
  readonly entries: (Entry | undefined)[] = [];
  /** Also by key, since scoring would spend most of its time fetching entries for these. A length is -1 in a gap. */
  readonly lengths: number[] = [];
  readonly homeNumbers: number[] = [];
  readonly homes = new Map<string, Home>();
  readonly links = new Links(this.entries, () => true);
  homesMade = 0;
  count = 0;
  totalLength = 0;

  add({ event, text, title }: Document): void {
    const { key, container, source, kind, actor, at } = event;
    const isOpening = kind === "message" && event.parent === "root";
    const parent = typeof event.parent === "number" ? event.parent : isOpening ? key : 0;
    const length = this.keywords.put(key, text, title);
    this.links.drop(
      this.enter({ key, container, at, parent, length, traits: { source, kind, actor, isDated: isDated(event) } }),
    );
  }

  private enter({ key, container, at, parent, length, traits }: Facts): Home {
    let home = this.homes.get(container);
    if (!home) {
      home = { number: this.homesMade++, entries: [] };
      this.homes.set(container, home);
    }
    const entry: Entry = { key, container, at, parent, length, traits, home, vector: undefined };
    // An array with a wide gap would become a dictionary, which is slower.
    while (this.entries.length < key) {
      this.entries.push(undefined);
      this.lengths.push(-1);
      this.homeNumbers.push(0);
    }
    this.entries[key] = entry;
    this.lengths[key] = length;
    this.homeNumbers[key] = home.number;
    home.entries.push(entry);
    this.count++;
    this.totalLength += length;
    return home;
  }

  remove(key: number): void {
    const entry = this.entries[key];
    if (!entry) return;
    const { home } = entry;
    this.keywords.remove(key);
    this.links.drop(home);
    this.entries[key] = undefined;
    this.lengths[key] = -1;
    home.entries.splice(home.entries.indexOf(entry), 1);
    if (!home.entries.length) this.homes.delete(entry.container);
    this.count--;
    this.totalLength -= entry.length;
  }

  /** Only before anything is added or searched. */
  restore(shard: number, { facts, postings }: StoredShard): void {
    this.keywords.restore(shard, postings);
    for (const one of unpackFacts(facts)) this.enter(one);
  }

  pack(shard: number): StoredShard {
    const entries = this.entries.slice(shard * SHARD_SIZE, (shard + 1) * SHARD_SIZE);
    return {
      facts: packFacts(entries.filter((entry) => entry !== undefined)),
      postings: this.keywords.shard(shard).pack(),
    };
  }
}
