import { putMeta, readMeta } from "../../store/database";
import type { EmbedderStage, EmbedderStatus } from "../../store/embedder-status";

export const isEmbedderOn = async (): Promise<boolean> => (await readMeta("embedderStatus"))?.stage === "on";

export async function isEmbedderAtWork(): Promise<boolean> {
  const stage = (await readMeta("embedderStatus"))?.stage;
  return stage === "downloading" || stage === "on" || stage === "removing";
}

/** Runs inside `write`. It does nothing, and returns false, when the user has moved on to another stage. */
export async function changeStatus(during: EmbedderStage, change: Partial<EmbedderStatus>): Promise<boolean> {
  const status = await readMeta("embedderStatus");
  if (status?.stage !== during) return false;
  await putMeta("embedderStatus", { ...status, ...change });
  return true;
}
