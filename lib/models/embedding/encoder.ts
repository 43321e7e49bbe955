import { Tokenizer } from "@huggingface/tokenizers";
import { env, InferenceSession, Tensor } from "onnxruntime-web/wasm";
import { type EmbeddingModel, idOf } from "./catalogue";
import { buildGraph } from "./graph";
import { type ReadBytes, Safetensors } from "./safetensors";

export interface Encoder {
  /** Vectors can be compared only when this is the same. */
  model: string;
  /** A unit vector for each text, of its first `mostTokens` tokens. The two that mark its ends count among them. */
  embed(texts: string[], mostTokens: number): Promise<Float32Array[]>;
}

/** Larger batches are no faster. */
const BATCH_TOKENS = 256;
/** A text is padded to the longest of its batch, and padding costs as much as words. */
const MOST_PADDING = 4;
/** Spares tokenizing all of a long text. The models' tokens have at most 16 characters. */
const MOST_TOKEN_CHARACTERS = 16;

interface Tokenized {
  index: number;
  ids: number[];
}

/** The first of each batch is its longest. */
function batchesOf(texts: Tokenized[]): Tokenized[][] {
  const batches: Tokenized[][] = [];
  for (const text of texts.toSorted((a, b) => b.ids.length - a.ids.length)) {
    const batch = batches.at(-1) ?? [];
    const longest = batch[0]?.ids.length ?? Number.POSITIVE_INFINITY;
    if (longest - text.ids.length <= MOST_PADDING && longest * (batch.length + 1) <= BATCH_TOKENS) batch.push(text);
    else batches.push([text]);
  }
  return batches;
}

function unitMean(rows: Float32Array, width: number): Float32Array {
  const sum = new Float32Array(width);
  for (let index = 0; index < rows.length; index++) sum[index % width] = (sum[index % width] ?? 0) + (rows[index] ?? 0);
  const length = Math.hypot(...sum);
  return sum.map((value) => value / length);
}

/** `readWeights` must stay usable for as long as the encoder is. */
export async function openEncoder(
  model: EmbeddingModel,
  tokenizerJson: string,
  readWeights: ReadBytes,
): Promise<Encoder> {
  // Work in the background leaves the other cores to the user.
  env.wasm.numThreads = 1;
  const weights = new Safetensors(readWeights);
  const session = await InferenceSession.create(buildGraph(model, weights));
  const tokenizer = new Tokenizer(JSON.parse(tokenizerJson), {});
  const textType = weights.row("embeddings.token_type_embeddings.weight", 0);
  const width = textType.length;
  const positions = weights
    .tensor("embeddings.position_embeddings.weight")
    .values.subarray(model.firstPosition * width)
    .map((value, index) => value + (textType[index % width] ?? 0));

  function tokenize(text: string, most: number): number[] {
    const start = text
      .replace(/\s+/g, " ")
      .trim()
      .slice(0, most * MOST_TOKEN_CHARACTERS);
    const { ids } = tokenizer.encode(start);
    return ids.length > most ? [...ids.slice(0, most - 1), ...ids.slice(-1)] : ids;
  }

  async function run(batch: number[][]): Promise<Float32Array[]> {
    const longest = batch[0]?.length ?? 0;
    const tokens = new Float32Array(batch.length * longest * width);
    for (const [text, ids] of batch.entries())
      for (const [position, id] of ids.entries()) {
        const word = weights.row("embeddings.word_embeddings.weight", id);
        const placed = word.map((value, index) => value + (positions[position * width + index] ?? 0));
        tokens.set(placed, (text * longest + position) * width);
      }
    const outputs = await session.run({
      tokens: new Tensor(tokens, [batch.length, longest, width]),
      lengths: new Tensor(Int32Array.from(batch, (ids) => ids.length)),
    });
    const hidden = Object.values(outputs)[0]?.data as Float32Array;
    const stride = hidden.length / batch.length;
    return batch.map((ids, text) => {
      const start = text * stride;
      return unitMean(hidden.subarray(start, start + Math.min(stride, ids.length * width)), width);
    });
  }

  return {
    model: idOf(model),
    async embed(texts, mostTokens) {
      const most = Math.min(mostTokens, positions.length / width);
      const vectors = new Array<Float32Array>(texts.length);
      for (const batch of batchesOf(texts.map((text, index) => ({ index, ids: tokenize(text, most) })))) {
        // Lets a query in between the batches of a long call.
        await new Promise((resolve) => setTimeout(resolve));
        const results = await run(batch.map(({ ids }) => ids));
        for (const [at, { index }] of batch.entries()) vectors[index] = results[at] as Float32Array;
      }
      return vectors;
    },
  };
}
