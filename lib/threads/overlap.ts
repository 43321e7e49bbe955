import type { Profile, Thread } from "../store/rows";
import { WEIGHTS } from "./weights";

/**
 * For each thread, how much of what a profile is about it already holds, from 0 to 1.
 * A term that several of the threads hold tells less about any one of them.
 */
export function overlaps(profile: Profile, threads: readonly Thread[]): number[] {
  const shared = threads.map(() => 0);
  let total = WEIGHTS.doubt;
  for (const [term, weight] of profile.terms) {
    const presence = threads.map((thread) => {
      const held = thread.profile.terms.get(term) ?? 0;
      return held / (held + WEIGHTS.halfPresent);
    });
    const spread = presence.reduce((sum, share) => sum + share, 0);
    const worth = Math.min(weight, Math.sqrt(weight));
    total += worth;
    presence.forEach((share, index) => {
      if (share) shared[index] = (shared[index] ?? 0) + (worth * share) / Math.sqrt(1 + spread - share);
    });
  }
  return threads.map((thread, index) => {
    const size = Math.max(1, thread.profile.terms.size / 100);
    return (shared[index] ?? 0) / total / size ** WEIGHTS.sizeDiscount;
  });
}

/** The threads that a text could be about, the likeliest first. */
export function rankThreads(profile: Profile, threads: readonly Thread[]): Thread[] {
  const scores = overlaps(profile, threads);
  return threads
    .map((thread, index) => ({ thread, overlap: scores[index] ?? 0 }))
    .filter(({ overlap }) => overlap >= WEIGHTS.about)
    .sort((a, b) => b.overlap - a.overlap || b.thread.lastAt - a.thread.lastAt)
    .map(({ thread }) => thread);
}
