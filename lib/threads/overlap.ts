import type { Profile, Thread } from "../store/rows";
import type { TermCounts } from "./term-counts";
import { WEIGHTS } from "./weights";

/**
 * For each thread, how much of what a profile is about it already holds, from 0 to 1. A shared term counts only as
 * far as a thread of that size would not hold it by chance, and only as far as the other threads lack it. That keeps
 * apart pieces of work that share a vocabulary, and keeps a big thread from drawing everything in.
 */
export function overlaps(profile: Profile, threads: readonly Thread[], counts: TermCounts): number[] {
  const shared = threads.map(() => 0);
  let total = WEIGHTS.doubt;
  for (const [term, weight] of profile.terms) {
    const worth = Math.min(weight, Math.sqrt(weight));
    const rate = counts.rate(term);
    total += worth;
    const presence = threads.map((thread) => {
      const held = thread.profile.terms.get(term) ?? 0;
      return held / (held + WEIGHTS.halfPresent);
    });
    const spread = presence.reduce((sum, share) => sum + share, 0);
    threads.forEach(({ events }, index) => {
      const share = presence[index];
      if (!share) return;
      const surprise = (1 - rate) ** (WEIGHTS.chance * events);
      shared[index] = (shared[index] ?? 0) + (worth * share * surprise) / (1 + spread - share) ** WEIGHTS.rivalry;
    });
  }
  return shared.map((sum) => sum / total);
}
