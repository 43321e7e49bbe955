import { type EmbeddingModel, MODEL } from "../lib/models/embedding/catalogue";

/** What the extension's model is compared with. */
const MINILM: EmbeddingModel = {
  name: "minilm",
  repository: "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
  revision: "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
  tokenizer: {
    name: "tokenizer.json",
    bytes: 9_081_518,
    sha256: "2c3387be76557bd40970cec13153b3bbf80407865484b209e655e5e4729076b8",
  },
  weights: {
    name: "model.safetensors",
    bytes: 470_641_600,
    sha256: "eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b",
  },
  heads: 12,
  firstPosition: 0,
  pooling: "mean",
};

const MODELS = [MODEL, MINILM];

export function modelNamed(name: string): EmbeddingModel {
  const model = MODELS.find((candidate) => candidate.name === name);
  if (model) return model;
  throw new Error(`No embedding model is named "${name}". There are: ${MODELS.map((one) => one.name).join(", ")}.`);
}
