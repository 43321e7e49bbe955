import { defineUnlistedScript } from "wxt/utils/define-unlisted-script";
import { idOf, MODEL } from "@/lib/models/embedding/catalogue";
import { EncoderOnDemand } from "@/lib/models/embedding/encoder-on-demand";
import { hostedEmbedder } from "@/lib/threads/embedder/channel";
import { Embedder } from "@/lib/threads/embedder/embedder";

export default defineUnlistedScript(() => {
  const encoder = new EncoderOnDemand(idOf(MODEL), () => new Worker("/encoder-worker.js"));
  hostedEmbedder.serve(new Embedder(MODEL, encoder, () => postMessage("wake")));
});
