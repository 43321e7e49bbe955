// conda-forge's llama.cpp has no converter, and the official one needs PyTorch. This does its work for one family:
// Llama weights in bfloat16 with SmolLM's tokenizer. The format: https://github.com/ggml-org/ggml/blob/master/docs/gguf.md
import { open, readFile, writeFile } from "node:fs/promises";
import path from "node:path";

const VERSION = 3;
const ALIGNMENT = 32;
const TENSOR_TYPES = { f32: 0, bf16: 30 };
const TOKEN_TYPES = { normal: 1, control: 3 };
const NAMES = [
  ["model.embed_tokens", "token_embd"],
  ["model.norm", "output_norm"],
  ["model.layers", "blk"],
  ["post_attention_layernorm", "ffn_norm"],
  ["input_layernorm", "attn_norm"],
  ["self_attn.o_proj", "attn_output"],
  [/self_attn\.(\w)_proj/, "attn_$1"],
  [/mlp\.(\w+)_proj/, "ffn_$1"],
];

const bytesOf = (numbers) => Buffer.from(numbers.buffer);
const u32 = (number) => bytesOf(Uint32Array.of(number));
const u64 = (number) => bytesOf(BigUint64Array.of(BigInt(number)));
const text = (string) => Buffer.concat([u64(Buffer.byteLength(string)), Buffer.from(string)]);
const padding = (length) => Buffer.alloc((ALIGNMENT - (length % ALIGNMENT)) % ALIGNMENT);

/** A value of the metadata, as the number of its type and its bytes. */
const whole = (number) => [4, u32(number)];
const signed = (number) => [5, u32(number)];
const float = (number) => [6, bytesOf(Float32Array.of(number))];
const flag = (isSet) => [7, Buffer.of(Number(isSet))];
const string = (value) => [8, text(value)];
const list = (items) => [9, Buffer.concat([u32(items[0][0]), u64(items.length), ...items.map(([, bytes]) => bytes)])];

function metadata(config, { model, added_tokens }, { chat_template }) {
  const tokens = Object.keys(model.vocab).sort((a, b) => model.vocab[a] - model.vocab[b]);
  const special = new Set(added_tokens.map(({ content }) => content));
  return Object.entries({
    "general.architecture": string("llama"),
    "llama.block_count": whole(config.num_hidden_layers),
    "llama.context_length": whole(config.max_position_embeddings),
    "llama.embedding_length": whole(config.hidden_size),
    "llama.feed_forward_length": whole(config.intermediate_size),
    "llama.attention.head_count": whole(config.num_attention_heads),
    "llama.attention.head_count_kv": whole(config.num_key_value_heads),
    "llama.attention.layer_norm_rms_epsilon": float(config.rms_norm_eps),
    "llama.rope.freq_base": float(config.rope_theta),
    "tokenizer.ggml.model": string("gpt2"),
    "tokenizer.ggml.pre": string("smollm"),
    "tokenizer.ggml.tokens": list(tokens.map(string)),
    "tokenizer.ggml.token_type": list(
      tokens.map((one) => signed(TOKEN_TYPES[special.has(one) ? "control" : "normal"])),
    ),
    "tokenizer.ggml.merges": list(model.merges.map((merge) => string([merge].flat().join(" ")))),
    "tokenizer.ggml.bos_token_id": whole(config.bos_token_id),
    "tokenizer.ggml.eos_token_id": whole(config.eos_token_id),
    "tokenizer.ggml.add_bos_token": flag(false),
    "tokenizer.chat_template": string(chat_template),
  }).map(([name, [type, bytes]]) => Buffer.concat([text(name), u32(type), bytes]));
}

/** llama.cpp rotates neighbouring rows of a head together, where Transformers pairs its two halves. */
function interleaved(data, rows, headRows) {
  const rowBytes = data.length / rows;
  return Buffer.concat(
    Array.from({ length: rows }, (_, row) => {
      const inHead = row % headRows;
      const from = row - inHead + (inHead >> 1) + (inHead % 2) * (headRows / 2);
      return data.subarray(from * rowBytes, (from + 1) * rowBytes);
    }),
  );
}

/** A bfloat16 is the upper half of a float32. */
const widened = (data) =>
  bytesOf(Uint32Array.from({ length: data.length / 2 }, (_, index) => data.readUInt16LE(index * 2) << 16));

/** Each tensor is read only when its turn comes, since Node reads no file of over 2 GiB whole. */
async function tensorsOf(weights, config) {
  const bytesAt = async (position, length) => (await weights.read(Buffer.alloc(length), { position })).buffer;
  const start = 8 + Number((await bytesAt(0, 8)).readBigUInt64LE());
  const { __metadata__: _, ...entries } = JSON.parse(await bytesAt(8, start - 8));
  const headRows = config.hidden_size / config.num_attention_heads;
  return Object.entries(entries).map(([source, { dtype, shape, data_offsets }]) => {
    if (dtype !== "BF16") throw new Error(`${source} is ${dtype}, and only BF16 can be converted.`);
    const name = NAMES.reduce((renamed, [from, to]) => renamed.replace(from, to), source);
    const length = data_offsets[1] - data_offsets[0];
    const stored = () => bytesAt(start + data_offsets[0], length);
    if (shape.length === 1)
      return { name, shape, type: TENSOR_TYPES.f32, length: 2 * length, read: () => stored().then(widened) };
    const rotated = async () => interleaved(await stored(), shape[0], headRows);
    return { name, shape, type: TENSOR_TYPES.bf16, length, read: /attn_[qk]\./.test(name) ? rotated : stored };
  });
}

async function* fileOf(pairs, tensors) {
  let offset = 0;
  const places = tensors.flatMap(({ name, shape, type, length }) => {
    const place = [text(name), u32(shape.length), ...shape.toReversed().map(u64), u32(type), u64(offset)];
    offset += length + padding(length).length;
    return place;
  });
  const counts = [u32(VERSION), u64(tensors.length), u64(pairs.length)];
  const head = Buffer.concat([Buffer.from("GGUF"), ...counts, ...pairs, ...places]);
  yield* [head, padding(head.length)];
  for (const { read, length } of tensors) yield* [await read(), padding(length)];
}

const DESCRIPTIONS = ["config.json", "tokenizer.json", "tokenizer_config.json"];
const WEIGHTS = "model.safetensors";
export const SOURCE_FILES = [...DESCRIPTIONS, WEIGHTS];

/** Writes the model whose `SOURCE_FILES` are in a folder as one GGUF file. */
export async function convert(folder, target) {
  const files = await Promise.all(DESCRIPTIONS.map((name) => readFile(path.join(folder, name))));
  const [config, tokenizer, chat] = files.map((file) => JSON.parse(file));
  const weights = await open(path.join(folder, WEIGHTS));
  try {
    await writeFile(target, fileOf(metadata(config, tokenizer, chat), await tensorsOf(weights, config)));
  } finally {
    await weights.close();
  }
}
