import { hostedEmbedder } from "../../threads/embedder/channel";
import { isEmbedderAtWork, isEmbedderOn } from "../../threads/embedder/status";
import { startHost } from "./start";

export const tellEmbedder = (order: "turnOn" | "cancel" | "remove" | "wake" | "finish"): Promise<void> =>
  hostedEmbedder.call((embedder) => embedder[order](), startHost);

async function wake(): Promise<void> {
  if (await isEmbedderAtWork()) await tellEmbedder("wake");
}

/** Called by the service worker whenever threads and state have caught up. It makes nobody wait. */
export function wakeEmbedder(): void {
  wake().catch((error: unknown) => console.error("Baton could not wake the embedding model.", error));
}

/** Called in the panel, by `idle`. It doesn't wait for a download. */
export async function embedderSettled(): Promise<void> {
  if (await isEmbedderOn()) await tellEmbedder("finish");
}
