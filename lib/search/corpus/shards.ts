import SearchableMap from "minisearch/SearchableMap";
import { type Postings, SHARD_SIZE, shardOf } from "../../store/search-index/postings";
import { Shard } from "./shard";

/** A bit for each of a term's characters. Some characters share one. */
function lettersOf(term: string): number {
  let bits = 0;
  for (let at = 0; at < term.length; at++) bits |= 1 << (term.charCodeAt(at) & 31);
  return bits;
}

function bitsIn(bits: number): number {
  let count = 0;
  for (let rest = bits; rest; rest &= rest - 1) count++;
  return count;
}

/** The keywords of texts that are numbered without large gaps. */
export class Shards {
  private readonly shards = new Map<number, Shard>();

  shard(number: number): Shard {
    const shard = this.shards.get(number) ?? new Shard();
    this.shards.set(number, shard);
    return shard;
  }

  restore(number: number, postings: Postings): void {
    this.shards.set(number, new Shard(postings));
  }

  /** Gives the number of different words in the text. */
  put(id: number, text: string, title?: string): number {
    return this.shard(shardOf(id)).put(id % SHARD_SIZE, text, title);
  }

  remove(id: number): void {
    this.shard(shardOf(id)).remove(id % SHARD_SIZE);
  }

  /** Calls `visit` once for each text that has the term. */
  occurrences(term: string, visit: (id: number, inText: number, inTitle: number) => void): void {
    for (const [number, shard] of this.shards) {
      const first = number * SHARD_SIZE;
      shard.occurrences(term, (place, inText, inTitle) => visit(first + place, inText, inTitle));
    }
  }

  startingWith(prefix: string): string[] {
    const terms = new Set<string>();
    for (const shard of this.shards.values()) for (const term of shard.startingWith(prefix)) terms.add(term);
    return [...terms];
  }

  /** The terms with the same first letter that so many edits lead to. */
  within(edits: number, term: string): string[] {
    const [near, letters] = [new SearchableMap<true>(), lettersOf(term)];
    // An edit takes one letter away and brings one at most, which rules out nearly every term at little cost.
    for (const shard of this.shards.values())
      for (const other of shard.startingWith(term.charAt(0)))
        if (Math.abs(other.length - term.length) <= edits && bitsIn(letters ^ lettersOf(other)) <= 2 * edits)
          near.set(other, true);
    return [...near.fuzzyGet(term, edits).keys()];
  }
}
