import { env } from "onnxruntime-web/wasm";
import { defineUnlistedScript } from "wxt/utils/define-unlisted-script";
import { MODEL } from "@/lib/models/embedding/catalogue";
import type { Encoder } from "@/lib/models/embedding/encoder";
import type { EncoderWorker } from "@/lib/models/embedding/encoder-on-demand";
import { openStoredEncoder } from "@/lib/models/embedding/stored-encoder";
import { expose } from "@/lib/workers/expose";

export default defineUnlistedScript(() => {
  // wxt.config.ts packages the runtime there.
  env.wasm.wasmPaths = `${location.origin}/onnxruntime/`;
  let encoder: Promise<Encoder> | undefined;
  const api: EncoderWorker = {
    async embed(texts, mostTokens) {
      encoder ??= openStoredEncoder(MODEL);
      return (await encoder).embed(texts, mostTokens);
    },
  };
  expose(api);
});
