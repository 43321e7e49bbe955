import type { Actor } from "../events/event";
import type { Memory } from "../store/memories";
import { cosine, type Vector } from "../threads/embedder/vectors";
import { LIMITS } from "./limits";
import { overlap, type Topic } from "./topic";

/** An event that has memories, with all that is needed to judge it as a crystal's source. */
export interface Source {
  event: number;
  container: string;
  platform: string;
  kind: string;
  by: Actor;
  at: number;
  thread: string;
  circle: string;
  /** The title of an article or a video, which is part of it. A chat's is not. */
  title?: string;
  followsPacket: boolean;
  memories: Memory[];
  topic: Topic;
  vector?: Vector;
}

export const likenessOf = (a: Source, b: Source): number | undefined =>
  a.vector && b.vector && cosine(a.vector, b.vector);

/** How surely two events are on one topic: by their words, their meanings, and their being part of the same work. */
export function affinity(a: Source, b: Source): number {
  if (a.circle !== b.circle) return 0;
  const { from, to } = LIMITS.chanceCosine;
  const likeness = likenessOf(a, b) ?? from;
  const byMeaning = LIMITS.cosineWorth * (likeness - Math.min(to, Math.max(from, likeness)));
  return overlap(a.topic, b.topic) + (a.thread === b.thread ? LIMITS.sameThread + Math.max(0, byMeaning) : byMeaning);
}

export const meanAffinity = (source: Source, others: readonly Source[]): number =>
  others.reduce((sum, other) => sum + affinity(source, other), 0) / (others.length || 1);

export const byTime = (a: { at: number; event: number }, b: { at: number; event: number }): number =>
  a.at - b.at || a.event - b.event;
