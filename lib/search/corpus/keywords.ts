import MiniSearch from "minisearch";
import { MOST_COUNTED, type Visit } from "../../store/search-index/postings";
import { stem } from "../../text/words";
import { indexWords } from "./index-terms";

interface Fields {
  id: number;
  text: string;
  title?: string;
}

const [TEXT, TITLE] = [0, 1];

/**
 * Stands in for MiniSearch's tree of terms, of which adding a text needs this one method. The tree looks through a
 * node's children one by one, and Japanese gives its root thousands. Packing puts the terms in order anyway.
 */
class Terms<Value> extends Map<string, Value> {
  fetch(term: string, initial: () => Value): Value {
    let value = this.get(term);
    if (value === undefined) {
      value = initial();
      this.set(term, value);
    }
    return value;
  }
}

/**
 * MiniSearch's inverted index, read a term at a time. Its own scores rest on the statistics of all its documents,
 * which a scoped reader must not learn, and which would differ between shards.
 */
export class Keywords extends MiniSearch<Fields> {
  private readonly terms = new Terms<Map<number, Map<number, number>>>();

  constructor() {
    // What is discarded goes when the shard is packed.
    super({ fields: ["text", "title"], tokenize: indexWords, processTerm: stem, autoVacuum: false });
    this._index = this.terms as unknown as typeof this._index;
  }

  /** Gives the number of different words in the text. */
  put(id: number, text: string, title?: string): number {
    this.add({ id, text, title });
    return this._fieldLength.get(this._idToShortId.get(id) ?? -1)?.[TEXT] ?? 0;
  }

  occurrences(term: string, visit: Visit): void {
    const fields = this.terms.get(term);
    const [texts, titles] = [fields?.get(TEXT), fields?.get(TITLE)];
    const tell = (inText: number, shortId: number): void => {
      const id: number | undefined = this._documentIds.get(shortId);
      const inTitle = titles?.get(shortId) ?? 0;
      if (id !== undefined) visit(id, Math.min(inText, MOST_COUNTED.inText), Math.min(inTitle, MOST_COUNTED.inTitle));
    };
    texts?.forEach(tell);
    for (const shortId of titles?.keys() ?? []) if (!texts?.has(shortId)) tell(0, shortId);
  }

  startingWith(prefix: string): string[] {
    return [...this.terms.keys()].filter((term) => term.startsWith(prefix));
  }
}
