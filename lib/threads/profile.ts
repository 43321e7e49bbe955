import type { Container, LoggedEvent } from "../events/event";
import type { Profile } from "../store/rows";
import { entities } from "../text/entities";
import { proseLines } from "../text/sentences";
import { isCommon, stem, terms, words } from "../text/words";
import type { TermCounts } from "./term-counts";
import { WEIGHTS } from "./weights";

/** The start of a text says what it is about; the rest of a pasted log only costs time. */
const TEXT_READ = 6000;
const CODE_READ = 600;
const MOST_TERMS = 400;
const MOST_ENTITIES = 150;
const MOST_SHARED = 4;

export const emptyProfile = (): Profile => ({ terms: new Map(), entities: new Map() });

export function profileOfText(text: string, weight = 1): Profile {
  const profile = emptyProfile();
  const start = text.slice(0, TEXT_READ);
  const named = entities(start);
  for (const { name, label } of named) profile.entities.set(name, { label, count: weight });

  const prose = proseLines(start);
  const code = start
    .split("\n")
    .filter((_, line) => !prose[line])
    .join("\n")
    .slice(0, CODE_READ);
  const inEntities = new Set(terms(named.map((entity) => entity.name).join(" ")));
  const counts = new Map<string, number>();
  for (const term of terms(`${prose.join("\n")}\n${code}`.replace(/https?:\/\/\S+/g, " ")))
    counts.set(term, (counts.get(term) ?? 0) + 1);
  // A word that a long page mentions in passing says less than the same word in a short message.
  const dilution = Math.min(1, WEIGHTS.focusedTerms / counts.size);
  for (const [term, count] of counts) {
    const isWeak = term.length === 1 || /^\d+$/.test(term);
    const kind = isCommon(term)
      ? WEIGHTS.commonWord
      : isWeak
        ? WEIGHTS.weakWord
        : inEntities.has(term)
          ? WEIGHTS.entityWord
          : 1;
    profile.terms.set(term, weight * dilution * kind * (1 + Math.log(count)));
  }
  return profile;
}

/** What an event is about. A container's title counts once, with its first event. */
export function profileOfEvent(event: LoggedEvent, container: Container, isFirst: boolean): Profile {
  const profile = profileOfText(event.text, event.actor === "assistant" ? WEIGHTS.replyText : 1);
  // In a title every word may have a capital, and GitHub appends the number.
  const title =
    isFirst && container.title?.replace(/ · .*/, "").replace(/\b[A-Z](?=[a-z]+\b)/g, (letter) => letter.toLowerCase());
  if (title) absorb(profile, profileOfText(title, WEIGHTS.title));
  return profile;
}

function keepHeaviest<Value>(map: Map<string, Value>, most: number, weightOf: (value: Value) => number): void {
  // Trimming only when well over the limit gives a new term the time to come up again.
  if (map.size <= most * 1.5) return;
  for (const [name] of [...map].sort((a, b) => weightOf(b[1]) - weightOf(a[1])).slice(most)) map.delete(name);
}

/** Adds `more` to `profile`, in place. */
export function absorb(profile: Profile, more: Profile): void {
  for (const [term, weight] of more.terms) profile.terms.set(term, (profile.terms.get(term) ?? 0) + weight);
  for (const [name, { label, count }] of more.entities) {
    const known = profile.entities.get(name);
    profile.entities.set(name, { label: known?.label ?? label, count: (known?.count ?? 0) + count });
  }
  keepHeaviest(profile.terms, MOST_TERMS, (weight) => weight);
  keepHeaviest(profile.entities, MOST_ENTITIES, (entity) => entity.count);
}

/** The most mentioned first. */
export const mainEntities = (profile: Profile, most: number): { name: string; label: string }[] =>
  [...profile.entities]
    .sort((a, b) => b[1].count - a[1].count)
    .slice(0, most)
    .map(([name, { label }]) => ({ name, label }));

/** The terms that do most to make two profiles alike. */
export function sharedTerms(a: Profile, b: Profile, counts: TermCounts): string[] {
  const worth = (term: string): number =>
    Math.min(a.terms.get(term) ?? 0, b.terms.get(term) ?? 0) * -Math.log(counts.rate(term));
  return [...a.terms.keys()]
    .filter((term) => b.terms.has(term) && !isCommon(term))
    .sort((x, y) => worth(y) - worth(x))
    .slice(0, MOST_SHARED);
}

/** Terms are stems, so they are shown as a text spells them. */
export function spelled(stems: readonly string[], text: string): string[] {
  const spellings = new Map(words(text.slice(0, TEXT_READ)).map((word) => [stem(word), word]));
  return stems.flatMap((term) => spellings.get(term) ?? []);
}
