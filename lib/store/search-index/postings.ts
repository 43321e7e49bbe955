const PLACE_BITS = 12;
/** A shard is for so many consecutive ids. Its MiniSearch index takes about 10 MB until it is packed. */
export const SHARD_SIZE = 2 ** PLACE_BITS;
/** What a posting has room for. BM25 hardly tells higher counts apart. */
export const MOST_COUNTED = { inText: 255, inTitle: 15 };

/** Told of a text that has a term, by its place in the shard. */
export type Visit = (place: number, inText: number, inTitle: number) => void;

/** A shard's inverted index in a few flat arrays, which are searched as they are read, with no parsing. */
export interface Postings {
  /** All its terms in order, with nothing between them. */
  terms: string;
  /** Where each term starts in `terms`, and where its postings start. Each has one more item, for the end. */
  termStarts: Uint32Array;
  starts: Uint32Array;
  /** For each posting, the text's place, and above that the count in its title. */
  places: Uint16Array;
  counts: Uint8Array;
}

/** `occurrences` visits the texts of one of the terms. A term that has none is left out. */
export function pack(terms: Iterable<string>, occurrences: (term: string, visit: Visit) => void): Postings {
  const [kept, termStarts, starts] = [[] as string[], [0], [0]];
  const [places, counts]: [number[], number[]] = [[], []];
  const visit: Visit = (place, inText, inTitle) => {
    places.push(place | (inTitle << PLACE_BITS));
    counts.push(inText);
  };
  let characters = 0;
  for (const term of [...new Set(terms)].sort()) {
    occurrences(term, visit);
    if (places.length === starts.at(-1)) continue;
    kept.push(term);
    characters += term.length;
    termStarts.push(characters);
    starts.push(places.length);
  }
  return {
    terms: kept.join(""),
    termStarts: new Uint32Array(termStarts),
    starts: new Uint32Array(starts),
    places: new Uint16Array(places),
    counts: new Uint8Array(counts),
  };
}

export const NO_POSTINGS = pack([], () => undefined);

const termAt = ({ terms, termStarts }: Postings, at: number): string => terms.slice(termStarts[at], termStarts[at + 1]);

function firstFrom(postings: Postings, term: string): number {
  let [low, high] = [0, postings.starts.length - 1];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (termAt(postings, middle) < term) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function termsStarting(postings: Postings, prefix: string): string[] {
  const [from, to] = [firstFrom(postings, prefix), firstFrom(postings, `${prefix}\uffff`)];
  const terms: string[] = [];
  for (let at = from; at < to; at++) terms.push(termAt(postings, at));
  return terms;
}

/** Leaves out the places that are `gone`. */
export function visitPostings(postings: Postings, term: string, gone: ReadonlySet<number>, visit: Visit): void {
  const at = firstFrom(postings, term);
  if (termAt(postings, at) !== term) return;
  const { starts, places, counts } = postings;
  for (let posting = starts[at] ?? 0, end = starts[at + 1] ?? 0; posting < end; posting++) {
    const packed = places[posting] ?? 0;
    const place = packed & (SHARD_SIZE - 1);
    if (!gone.size || !gone.has(place)) visit(place, counts[posting] ?? 0, packed >> PLACE_BITS);
  }
}

/** Without some texts, and without the terms that only they had. */
export const withoutPlaces = (postings: Postings, gone: ReadonlySet<number>): Postings =>
  pack(termsStarting(postings, ""), (term, visit) => visitPostings(postings, term, gone, visit));

export const shardOf = (id: number): number => Math.floor(id / SHARD_SIZE);
