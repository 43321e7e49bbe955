import { Fault } from "../../text/fault";
import type { EmbeddingModel, ModelFile } from "./catalogue";
import { type Encoder, openEncoder } from "./encoder";
import { contentOf, type OpenFile, openFile } from "./files";

async function openWhole(model: EmbeddingModel, file: ModelFile): Promise<OpenFile> {
  const disk = await openFile(model, file);
  if (disk.getSize() === file.bytes) return disk;
  disk.close();
  throw new Fault("modelFileGone", { values: [file.name] });
}

/** The encoder of a downloaded model. Its weights stay open until the worker ends. */
export async function openStoredEncoder(model: EmbeddingModel): Promise<Encoder> {
  const tokenizer = await openWhole(model, model.tokenizer);
  const json = new TextDecoder().decode(contentOf(tokenizer));
  tokenizer.close();
  const weights = await openWhole(model, model.weights);
  return openEncoder(model, json, (into, at) => weights.read(into, { at }));
}
