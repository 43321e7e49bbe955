import {
  NO_POSTINGS,
  type Postings,
  pack,
  termsStarting,
  type Visit,
  visitPostings,
} from "../../store/search-index/postings";
import { Keywords } from "./keywords";

/** The keywords of some texts: those that were packed, and a MiniSearch index of what has come since. */
export class Shard {
  private live?: Keywords;
  /** The places whose packed postings no longer hold. */
  private readonly gone = new Set<number>();

  constructor(private packed: Postings = NO_POSTINGS) {}

  /** The place has to be free. Gives the number of different words in the text. */
  put(place: number, text: string, title?: string): number {
    this.live ??= new Keywords();
    return this.live.put(place, text, title);
  }

  remove(place: number): void {
    if (this.live?.has(place)) this.live.discard(place);
    else this.gone.add(place);
  }

  occurrences(term: string, visit: Visit): void {
    visitPostings(this.packed, term, this.gone, visit);
    this.live?.occurrences(term, visit);
  }

  startingWith(prefix: string): string[] {
    return termsStarting(this.packed, prefix).concat(this.live?.startingWith(prefix) ?? []);
  }

  pack(): Postings {
    if (this.live || this.gone.size)
      this.packed = pack(this.startingWith(""), (term, visit) => this.occurrences(term, visit));
    this.live = undefined;
    this.gone.clear();
    return this.packed;
  }
}
