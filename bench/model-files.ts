import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, rename, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import { join } from "node:path";
import { addressOf, type EmbeddingModel, idOf, type ModelFile } from "../lib/models/embedding/catalogue";

export const folderOf = (model: EmbeddingModel): string => join(homedir(), ".cache", "baton", "models", idOf(model));

/** The path of a model's file, which is downloaded the first time. Several processes may ask at once. */
export async function cachedFile(model: EmbeddingModel, file: ModelFile): Promise<string> {
  const path = join(folderOf(model), file.name);
  if (existsSync(path)) return path;
  const address = addressOf(model, file);
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} answered ${response.status}.`);
  const bytes = new Uint8Array(await response.arrayBuffer());
  if (createHash("sha256").update(bytes).digest("hex") !== file.sha256)
    throw new Error(`${address} does not have the SHA-256 that the catalogue gives.`);
  await mkdir(folderOf(model), { recursive: true });
  await writeFile(`${path}.${process.pid}`, bytes);
  await rename(`${path}.${process.pid}`, path);
  return path;
}
