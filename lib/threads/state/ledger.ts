import type { LoggedEvent } from "../../events/event";
import type { StateList } from "../../store/statements";
import { cosine, type Vector } from "../embedder/vectors";
import { shared, subjectOf, type Terms } from "./subject";
import { LIMITS } from "./thresholds";

/** What is compared when Baton asks whether two things are about the same matter. */
export interface Saying {
  text: string;
  vector?: Vector;
}

/** For a decision, the words that name what was chosen, and those that name each option passed over. */
export interface Choice {
  chosen?: Terms;
  passedOver?: Terms[];
}

/** A statement in the making. */
export interface Entry extends Saying, Choice {
  list: StateList | "dropped";
  /** Who says it comes first. */
  evidence: [LoggedEvent, ...LoggedEvent[]];
  /** How many events of the user's came before the last that touched it. */
  turn: number;
  /** And before the one that made it. */
  readonly madeAt: number;
  /** It is inferred from a commit, or from a problem that nobody called an obstacle, and is listed after the rest. */
  isMinor?: boolean;
}

type Draft = Omit<Entry, "evidence" | "turn" | "madeAt" | "list">;

/** The statements of a thread as its events are read in order. */
export class Ledger {
  readonly entries: Entry[] = [];
  turn = 0;
  /** The event being read is in a busy chat, or is a commit beside one. */
  isBusy = false;
  private readonly eventsWith = new Map<string, number>();

  /** The words of the options and advice that AIs have given. */
  readonly offered = new Set<string>();
  /** The names of the options in each of their lists. */
  readonly lists: Terms[][] = [];

  /** Counts the words of what a person wrote, to learn which ones run through the whole thread. */
  read(event: LoggedEvent, sentences: readonly Saying[]): void {
    if (event.actor === "user") this.turn++;
    for (const term of new Set(sentences.flatMap(({ text }) => [...subjectOf(text)])))
      this.eventsWith.set(term, (this.eventsWith.get(term) ?? 0) + 1);
  }

  add(list: StateList, evidence: Entry["evidence"], draft: Draft): Entry {
    const entry = { ...draft, list, evidence, turn: this.turn, madeAt: this.turn };
    this.entries.push(entry);
    return entry;
  }

  /** Oldest first. */
  in(list: StateList): Entry[] {
    return this.entries.filter((entry) => entry.list === list);
  }

  /** Those that an event before this one made. */
  before(event: LoggedEvent, list: StateList): Entry[] {
    return this.in(list).filter(({ evidence }) => !evidence.includes(event));
  }

  /** Moves a statement to another list because of an event, which joins its evidence. */
  close(entry: Entry | undefined, list: Entry["list"], event: LoggedEvent): void {
    if (!entry) return;
    entry.list = list;
    this.support(entry, event);
  }

  support(entry: Entry, event: LoggedEvent): void {
    entry.turn = this.turn;
    if (!entry.evidence.includes(event)) entry.evidence.push(event);
  }

  worth(terms: readonly string[]): number {
    const rarity = (term: string): number => Math.min(1, LIMITS.rareInThread / (this.eventsWith.get(term) ?? 1));
    // A lone kanji is as often part of a word as a word.
    return terms.reduce((sum, term) => sum + rarity(term) * (term.length > 1 ? 1 : 0.5), 0);
  }

  /** About the number of rare words that two sayings share. */
  relatedness(a: Saying, b: Saying): number {
    const alike = a.vector && b.vector ? Math.max(0, cosine(a.vector, b.vector) - LIMITS.chanceCosine) : 0;
    return this.worth(shared(subjectOf(a.text), subjectOf(b.text))) + LIMITS.cosineWorth * alike;
  }

  /** The entry that is most related to a saying, the latest among equals. */
  closest(entries: readonly Entry[], saying: Saying, least = LIMITS.related): Entry | undefined {
    return entries
      .map((entry) => ({ entry, score: this.relatedness(entry, saying) }))
      .filter(({ score }) => score >= least)
      .sort((a, b) => a.score - b.score)
      .at(-1)?.entry;
  }
}
