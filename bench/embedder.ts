import { createHash, randomUUID } from "node:crypto";
import { appendFileSync, mkdirSync, openSync, readdirSync, readFileSync, readSync } from "node:fs";
import { join } from "node:path";
import { type EmbeddingModel, idOf, MODEL } from "../lib/models/embedding/catalogue";
import { type Encoder, openEncoder } from "../lib/models/embedding/encoder";
import { QUERY_TOKENS } from "../lib/threads/embedder/embedder";
import { modelNamed } from "./embedding-models";
import { cachedFile, folderOf } from "./model-files";

/** So that a long run that is stopped keeps most of its work. */
const TEXTS_PER_SAVE = 256;

/** The extension's encoder, on Node. */
async function openNodeEncoder(model: EmbeddingModel): Promise<Encoder> {
  const tokenizer = readFileSync(await cachedFile(model, model.tokenizer), "utf8");
  const weights = openSync(await cachedFile(model, model.weights), "r");
  return openEncoder(model, tokenizer, (into, offset) => readSync(weights, into, 0, into.length, offset));
}

/** A file has a line for each vector: its key and its base64. A last line that has no end is still being written. */
function readVectors(folder: string): Map<string, Float32Array> {
  const vectors = new Map<string, Float32Array>();
  for (const name of readdirSync(folder))
    for (const line of readFileSync(join(folder, name), "latin1").split("\n").slice(0, -1)) {
      const [key = "", base64 = ""] = line.split(" ");
      vectors.set(key, new Float32Array(new Uint8Array(Buffer.from(base64, "base64")).buffer));
    }
  return vectors;
}

/** Keeps its vectors on disk, in a file for each process, and loads the model only for a text that is new. */
export async function openBenchEncoder(modelName = MODEL.name): Promise<Encoder> {
  const model = modelNamed(modelName);
  const folder = join(folderOf(model), "vectors");
  mkdirSync(folder, { recursive: true });
  const known = readVectors(folder);
  const ownFile = join(folder, randomUUID());
  let encoder: Promise<Encoder> | undefined;
  return {
    model: idOf(model),
    async embed(texts, mostTokens) {
      const keyOf = (text: string): string => createHash("sha256").update(`${mostTokens} ${text}`).digest("base64");
      const missing = [...new Set(texts)].filter((text) => !known.has(keyOf(text)));
      for (let start = 0; start < missing.length; start += TEXTS_PER_SAVE) {
        encoder ??= openNodeEncoder(model);
        const batch = missing.slice(start, start + TEXTS_PER_SAVE);
        const lines = (await (await encoder).embed(batch, mostTokens)).map((vector, index) => {
          const key = keyOf(batch[index] ?? "");
          known.set(key, vector);
          return `${key} ${Buffer.from(vector.buffer).toString("base64")}\n`;
        });
        appendFileSync(ownFile, lines.join(""));
      }
      return texts.map((text) => (known.get(keyOf(text)) as Float32Array).slice());
    },
  };
}

/** Stands in for `embedQuery`, which asks the extension's worker. */
export const embedderOf =
  (encoder?: Encoder) =>
  async (text: string): Promise<Float32Array | undefined> =>
    (await encoder?.embed([text], QUERY_TOKENS))?.[0];
