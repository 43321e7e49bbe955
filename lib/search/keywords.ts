import MiniSearch from "minisearch";
import SearchableMap from "minisearch/SearchableMap";
import { MOST_COUNTED, type Visit } from "../store/search-index/postings";
import { stem } from "../text/words";
import { indexWords } from "./index-terms";

interface Fields {
  id: number;
  text: string;
  title?: string;
}

const [TEXT, TITLE] = [0, 1];

/** MiniSearch's tree of terms looks through a node's children one by one, and Japanese gives the root thousands. */
class TermTree<Value> extends SearchableMap<Value> {
  readonly byTerm = new Map<string, Value>();

  override fetch(term: string, initial: () => Value): Value {
    let value = this.byTerm.get(term);
    if (value === undefined) {
      value = super.fetch(term, initial);
      this.byTerm.set(term, value);
    }
    return value;
  }
}

/**
 * MiniSearch's inverted index, read a term at a time. Its own scores rest on the statistics of all its documents,
 * which a scoped reader must not learn, and which would differ between shards.
 */
export class Keywords extends MiniSearch<Fields> {
  private readonly tree = new TermTree<Map<number, Map<number, number>>>();

  constructor() {
    // What is discarded goes when the shard is packed.
    super({ fields: ["text", "title"], tokenize: indexWords, processTerm: stem, autoVacuum: false });
    // The package declares the class twice, once for each of its entry points.
    this._index = this.tree as unknown as typeof this._index;
  }

  /** Gives the number of different words in the text. */
  put(id: number, text: string, title?: string): number {
    this.add({ id, text, title });
    return this._fieldLength.get(this._idToShortId.get(id) ?? -1)?.[TEXT] ?? 0;
  }

  occurrences(term: string, visit: Visit): void {
    const fields = this.tree.byTerm.get(term);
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
    return [...(prefix ? this.tree.atPrefix(prefix) : this.tree.byTerm).keys()];
  }
}
