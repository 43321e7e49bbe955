import { vectorFrom } from "../../threads/embedder/meaning";
import type { Vector } from "../../threads/embedder/vectors";
import type { Request } from "../request";
import { BOUNDS } from "../weights";

export type Embed = (text: string) => Promise<Float32Array | undefined>;

/** A loaded model answers in tens of milliseconds. One that has to be loaded first is there for the next search. */
const PATIENCE_MS = 1500;

/** The query's vector, once `loadVectors` has those to compare it with. Nothing if that fails or takes too long. */
export async function queryVector(
  { text, patienceMs = PATIENCE_MS }: Request,
  embed: Embed,
  loadVectors: () => Promise<void>,
): Promise<Vector | undefined> {
  if (!patienceMs || !text.trim()) return undefined;
  const work = async (): Promise<Vector | undefined> => {
    try {
      const embedding = await embed(text.slice(0, BOUNDS.queryCharacters));
      if (embedding) await loadVectors();
      return embedding && vectorFrom(embedding);
    } catch (error) {
      console.error("Baton searched without the embedding model.", error);
      return undefined;
    }
  };
  let timer: ReturnType<typeof setTimeout> | undefined;
  const late = new Promise<undefined>((resolve) => {
    timer = setTimeout(() => resolve(undefined), patienceMs);
  });
  return Promise.race([work(), late]).finally(() => clearTimeout(timer));
}
