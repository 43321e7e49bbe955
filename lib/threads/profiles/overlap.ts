import type { Profile } from "../../store/profiles";
import type { Thread } from "../../store/rows";
import { WEIGHTS } from "../weights";
import type { TermCounts } from "./term-counts";

/** Fingerprints are looked up by their top bits, which rules out most at one read. */
const SHIFT = 19;

/** Tells of each term that a profile shares with others, by its place among the profile's own. */
function matcher({ terms: { prints: own } }: Profile) {
  const starts = new Uint16Array(2 ** (32 - SHIFT));
  for (let at = own.length; at > 0; at--) starts[(own[at - 1] ?? 0) >>> SHIFT] = at;
  return ({ terms: { prints, weights } }: Profile, onShared: (term: number, weight: number) => void): void => {
    for (let at = 0; at < prints.length; at++) {
      const print = prints[at] ?? 0;
      let term = (starts[print >>> SHIFT] ?? 0) - 1;
      if (term < 0) continue;
      while (term < own.length - 1 && (own[term] ?? 0) < print) term++;
      if (own[term] === print) onShared(term, weights[at] ?? 0);
    }
  };
}

/**
 * For each thread, how much of what a profile is about it already holds, from 0 to 1. A shared term counts only as
 * far as a thread of that size would not hold it by chance, and only as far as the other threads lack it. That keeps
 * apart pieces of work that share a vocabulary, and keeps a big thread from drawing everything in.
 */
export function overlaps(profile: Profile, threads: readonly Thread[], counts: TermCounts): number[] {
  const { prints, weights } = profile.terms;
  const match = matcher(profile);
  const spreads = new Float64Array(prints.length);
  const [terms, shares]: [number[], number[]] = [[], []];
  const note = (term: number, held: number): void => {
    const share = held / (held + WEIGHTS.halfPresent);
    terms.push(term);
    shares.push(share);
    spreads[term] = (spreads[term] ?? 0) + share;
  };
  const ends = threads.map((thread) => {
    match(thread.profile, note);
    return terms.length;
  });

  const worths = weights.map((weight) => Math.min(weight, Math.sqrt(weight)));
  const total = worths.reduce((sum, worth) => sum + worth, WEIGHTS.doubt);
  const logsOfAbsence = spreads.map((_, term) => WEIGHTS.chance * Math.log1p(-counts.rate(prints[term] ?? 0)));
  return threads.map(({ events }, place) => {
    let sum = 0;
    for (let at = ends[place - 1] ?? 0, end = ends[place] ?? 0; at < end; at++) {
      const term = terms[at] ?? 0;
      const share = shares[at] ?? 0;
      const surprise = Math.exp((logsOfAbsence[term] ?? 0) * events);
      sum += ((worths[term] ?? 0) * share * surprise) / Math.sqrt(1 + (spreads[term] ?? 0) - share);
    }
    return sum / total;
  });
}

/** By fingerprint, how much each term does to make two profiles alike. */
export type Common = Map<number, number>;

export function inCommon(a: Profile, b: Profile, counts: TermCounts): Common {
  const common: Common = new Map();
  matcher(a)(b, (term, weight) => {
    const print = a.terms.prints[term] ?? 0;
    common.set(print, Math.min(a.terms.weights[term] ?? 0, weight) * -Math.log(counts.rate(print)));
  });
  return common;
}
