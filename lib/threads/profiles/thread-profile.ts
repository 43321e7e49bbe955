import type { Bag, Profile } from "../../store/profiles";
import { fold } from "../../text/fold";
import { fingerprint } from "../../text/hash";

const MOST = { terms: 400, entities: 150 };
/** Trimming only when well over the limit gives a new term the time to come up again. */
const SLACK = 1.5;

const labelsOf = ({ entities }: Profile): string[] => entities.labels.split("\n").slice(0, -1);

/** The places of the heaviest, the earlier among equals, or nothing if all of them are kept. */
function placesKept({ weights }: Bag, most: number): number[] | undefined {
  if (weights.length <= most * SLACK) return undefined;
  const sorted = weights.toSorted();
  const least = sorted[sorted.length - most] ?? 0;
  let equals = most - (sorted.length - 1 - sorted.lastIndexOf(least));
  return [...weights.keys()].filter((at) => (weights[at] ?? 0) > least || (weights[at] === least && equals-- > 0));
}

const only = ({ prints, weights }: Bag, places: number[]): Bag => ({
  prints: new Uint32Array(places.map((at) => prints[at] ?? 0)),
  weights: new Float32Array(places.map((at) => weights[at] ?? 0)),
});

/** A profile of bounded size. */
export function trimmed(profile: Profile): Profile {
  const [terms, entities] = [placesKept(profile.terms, MOST.terms), placesKept(profile.entities, MOST.entities)];
  const labels = entities ? labelsOf(profile) : [];
  return {
    terms: terms ? only(profile.terms, terms) : profile.terms,
    entities: entities
      ? { ...only(profile.entities, entities), labels: entities.map((at) => `${labels[at]}\n`).join("") }
      : profile.entities,
  };
}

function bothTerms(a: Bag, b: Bag): Bag {
  const prints = new Uint32Array(a.prints.length + b.prints.length);
  const weights = new Float32Array(prints.length);
  let length = 0;
  for (let i = 0, j = 0; i < a.prints.length || j < b.prints.length; length++) {
    const first = a.prints[i] ?? Number.POSITIVE_INFINITY;
    const second = b.prints[j] ?? Number.POSITIVE_INFINITY;
    prints[length] = Math.min(first, second);
    weights[length] = (first <= second ? (a.weights[i++] ?? 0) : 0) + (second <= first ? (b.weights[j++] ?? 0) : 0);
  }
  return { prints: prints.slice(0, length), weights: weights.slice(0, length) };
}

function bothEntities({ entities: a }: Profile, more: Profile): Profile["entities"] {
  const prints = new Uint32Array(a.prints.length + more.entities.prints.length);
  const weights = new Float32Array(prints.length);
  prints.set(a.prints);
  weights.set(a.weights);
  let [length, labels] = [a.prints.length, a.labels];
  labelsOf(more).forEach((label, at) => {
    const print = more.entities.prints[at] ?? 0;
    const known = a.prints.indexOf(print);
    const place = known < 0 ? length++ : known;
    if (known < 0) labels += `${label}\n`;
    prints[place] = print;
    weights[place] = (weights[place] ?? 0) + (more.entities.weights[at] ?? 0);
  });
  return { prints: prints.slice(0, length), weights: weights.slice(0, length), labels };
}

export const bothProfiles = (a: Profile, b: Profile): Profile =>
  trimmed({ terms: bothTerms(a.terms, b.terms), entities: bothEntities(a, b) });

export const weightOf = ({ terms }: Profile, term: string): number =>
  terms.weights[terms.prints.indexOf(fingerprint(term))] ?? 0;

export interface Mentioned {
  name: string;
  label: string;
  count: number;
}

/** The most mentioned first. */
export const mainEntities = (profile: Profile, most: number): Mentioned[] =>
  labelsOf(profile)
    .map((label, at) => ({ label, count: profile.entities.weights[at] ?? 0 }))
    .sort((a, b) => b.count - a.count)
    .slice(0, most)
    .map(({ label, count }) => ({ name: fold(label), label, count }));

export function entityIn(profile: Profile, name: string): Mentioned | undefined {
  const at = profile.entities.prints.indexOf(fingerprint(name));
  return at < 0 ? undefined : { name, label: labelsOf(profile)[at] ?? name, count: profile.entities.weights[at] ?? 0 };
}
