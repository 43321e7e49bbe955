import { passagesOf } from "../store/citations";
import { Keywords } from "./keywords";
import type { SearchedCrystal } from "./request";

export interface Shelved {
  crystal: SearchedCrystal;
  length: number;
}

/** A crystal's body without its citations, whose numbers are no words of it. */
export const proseOf = (body: string): string =>
  passagesOf(body)
    .flatMap(({ text, code }) => [text, ...code])
    .join("\n");

/** The keywords of the crystals of the last request. Only what differs in the next one is indexed again. */
export class CrystalShelf {
  readonly keywords = new Keywords<Shelved>();
  private readonly byId = new Map<string, Shelved>();

  get all(): Shelved[] {
    return [...this.byId.values()];
  }

  hold(crystals: readonly SearchedCrystal[]): this {
    const wanted = new Map(crystals.map((crystal) => [crystal.id, crystal]));
    for (const [id, shelved] of this.byId) {
      const now = wanted.get(id);
      if (now?.title === shelved.crystal.title && now.body === shelved.crystal.body) shelved.crystal = now;
      else if (this.byId.delete(id)) this.keywords.discard(shelved);
    }
    for (const crystal of crystals.filter(({ id }) => !this.byId.has(id))) {
      const shelved = { crystal, length: 0 };
      shelved.length = this.keywords.put(shelved, proseOf(crystal.body), crystal.title);
      this.byId.set(crystal.id, shelved);
    }
    return this;
  }
}
