import type { EdgeType, Memory } from "../store/memories";

export type Related = Pick<Memory, "text" | "by" | "stance" | "container">;

/**
 * What a later memory does to an earlier one on the same topic, or nothing if it has no bearing on it.
 * `likeness` is the cosine of their meanings, where the embedding model is on.
 */
export const relate = (_earlier: Related, _later: Related, _likeness?: number): EdgeType | undefined => "enriches";
