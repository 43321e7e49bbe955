import { Hosted } from "../../workers/hosted";
import type { Embedder } from "./embedder";
import { isEmbedderOn } from "./status";

export const hostedEmbedder = new Hosted<Embedder>("baton-embedder", "The embedding model");

/**
 * A unit vector to compare with the stored meanings, from any page or worker. Undefined, at once, when the model is
 * off or broken. After some idle minutes the model has to be loaded first, which takes seconds: a paste must not wait.
 */
export async function embedQuery(text: string): Promise<Float32Array | undefined> {
  if (!(await isEmbedderOn()) || !(await hostedEmbedder.isAlive())) return undefined;
  try {
    return await hostedEmbedder.call((embedder) => embedder.embedQuery(text));
  } catch (error) {
    console.error("Baton could not reach the embedding model.", error);
    return undefined;
  }
}
