export interface ModelFile {
  name: string;
  bytes: number;
  sha256: string;
}

/** A BERT-like sentence encoder on Hugging Face. Its shape is read from the weights, but for what stands here. */
export interface EmbeddingModel {
  name: string;
  repository: string;
  revision: string;
  tokenizer: ModelFile;
  weights: ModelFile;
  heads: number;
  /** The row of the position table that the first token takes. XLM-R keeps two rows for padding. */
  firstPosition: number;
  pooling: "first" | "mean";
}

/** The model that the extension downloads. */
export const MODEL: EmbeddingModel = {
  name: "granite",
  repository: "ibm-granite/granite-embedding-107m-multilingual",
  revision: "d6cffd338414d6a1c1f5decfad5fec62eebc90d5",
  tokenizer: {
    name: "tokenizer.json",
    bytes: 9_081_382,
    sha256: "7fc9e475f2ac473f070052d92b0c46ec2b91d9cd672935feb6fd837a65d33f78",
  },
  weights: {
    name: "model.safetensors",
    bytes: 214_000_232,
    sha256: "ae6f20cc5dc433041118c900b652d87532e1335dade78c37765f0b94d1161283",
  },
  heads: 12,
  firstPosition: 2,
  pooling: "first",
};

/** Vectors can be compared only when they were made under the same id. */
export const idOf = (model: EmbeddingModel): string => `${model.name}-${model.revision.slice(0, 12)}`;

export const filesOf = (model: EmbeddingModel): ModelFile[] => [model.tokenizer, model.weights];

export const addressOf = (model: EmbeddingModel, file: ModelFile): string =>
  `https://huggingface.co/${model.repository}/resolve/${model.revision}/${file.name}`;

export const bytesOf = (model: EmbeddingModel): number => filesOf(model).reduce((sum, file) => sum + file.bytes, 0);
