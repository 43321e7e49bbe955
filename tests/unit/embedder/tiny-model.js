import { createHash } from "node:crypto";

const WIDTH = 16;
const WIDE = 32;
const POSITIONS = 64;
const TOKENS = ["[UNK]", "[CLS]", "[SEP]", ..."abcdefghijklmnopqrstuvwxyz"].flatMap((token) =>
  token.length > 1 ? token : [token, `##${token}`],
);

const tokenizer = {
  added_tokens: [],
  normalizer: { type: "Lowercase" },
  pre_tokenizer: { type: "BertPreTokenizer" },
  post_processor: { type: "BertProcessing", cls: ["[CLS]", 1], sep: ["[SEP]", 2] },
  decoder: null,
  model: {
    type: "WordPiece",
    unk_token: "[UNK]",
    continuing_subword_prefix: "##",
    vocab: Object.fromEntries(TOKENS.map((token, id) => [token, id])),
  },
};

const weighted = (name, ...shape) => [
  [`${name}.weight`, shape],
  [`${name}.bias`, [shape[0]]],
];
const SHAPES = [
  ["embeddings.word_embeddings.weight", [TOKENS.length, WIDTH]],
  ["embeddings.position_embeddings.weight", [POSITIONS, WIDTH]],
  ["embeddings.token_type_embeddings.weight", [1, WIDTH]],
  ...weighted("embeddings.LayerNorm", WIDTH),
  ...["self.query", "self.key", "self.value", "output.dense"].flatMap((part) =>
    weighted(`encoder.layer.0.attention.${part}`, WIDTH, WIDTH),
  ),
  ...weighted("encoder.layer.0.attention.output.LayerNorm", WIDTH),
  ...weighted("encoder.layer.0.intermediate.dense", WIDE, WIDTH),
  ...weighted("encoder.layer.0.output.dense", WIDTH, WIDE),
  ...weighted("encoder.layer.0.output.LayerNorm", WIDTH),
];

function safetensors() {
  const header = {};
  let end = 0;
  for (const [name, shape] of SHAPES) {
    const start = end;
    end += 4 * shape.reduce((product, size) => product * size);
    header[name] = { dtype: "F32", shape, data_offsets: [start, end] };
  }
  const json = Buffer.from(JSON.stringify(header));
  const values = Float32Array.from({ length: end / 4 }, (_, index) => Math.sin(index * index + 1));
  return Buffer.concat([Buffer.from(BigUint64Array.of(BigInt(json.length)).buffer), json, Buffer.from(values.buffer)]);
}

export const FILES = { "tokenizer.json": Buffer.from(JSON.stringify(tokenizer)), "model.safetensors": safetensors() };

const described = (name) => ({
  name,
  bytes: FILES[name].length,
  sha256: createHash("sha256").update(FILES[name]).digest("hex"),
});

/** A BERT of one layer that reads letter by letter, with weights that mean nothing. */
export const TINY = {
  name: "tiny",
  repository: "example/tiny",
  revision: "0123456789abcdef",
  tokenizer: described("tokenizer.json"),
  weights: described("model.safetensors"),
  heads: 2,
  firstPosition: 0,
  pooling: "mean",
};
