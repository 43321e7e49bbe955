import { createRequire } from "node:module";

const { resolve } = createRequire(import.meta.url);

/** ONNX Runtime's WebAssembly and its loader, which are packaged so that no code is fetched. */
export const runtimeFiles = (): { absoluteSrc: string; relativeDest: string }[] =>
  ["ort-wasm-simd-threaded.mjs", "ort-wasm-simd-threaded.wasm"].map((name) => ({
    absoluteSrc: resolve(`onnxruntime-web/${name}`),
    relativeDest: `onnxruntime/${name}`,
  }));

/** The build of the runtime that loads those files. Its default build would have them inlined as base64. */
export const RUNTIME_SCRIPT = resolve("onnxruntime-web/wasm").replace(/\.js$/, ".mjs");
