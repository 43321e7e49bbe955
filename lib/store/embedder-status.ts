import type { FaultPhrase } from "../text/fault";

/**
 * Why the model is not in use.
 * - `offline`: the server could not be reached. `refused`: it answered with an error.
 * - `diskFull`: there was no room. `badFile`: what came is not the file that the catalogue describes.
 * - `outdated`: this version of Baton uses another model. `crashed`: the model could not be loaded or run.
 */
export type FaultReason = "offline" | "refused" | "diskFull" | "badFile" | "outdated" | "crashed";

export type EmbedderStage = "downloading" | "cancelled" | "on" | "failed" | "removing";

/** It describes files on this computer, so it is no setting and no backup holds it. */
export interface EmbedderStatus {
  stage: EmbedderStage;
  /** The id of the model that the user asked for. */
  model: string;
  /** The `MEANING_VERSION` of the stored meanings. */
  meaningVersion: number;
  /** How much of the model is on the disk. */
  bytes: number;
  /** Set while more than a batch of events waits for its meanings. */
  backlog?: { done: number; total: number };
  /** Set in the stage `failed`. */
  fault?: { reason: FaultReason; detail: string; phrase?: FaultPhrase };
}

/** Single values that tell how the embedding model stands. */
export interface EmbedderMeta {
  /** Absent until the user asks for the model, and after it is removed. */
  embedderStatus: EmbedderStatus;
  /** Events whose meanings are stored, but whose threads have not been marked stale for it yet. */
  newMeanings: number[];
}
