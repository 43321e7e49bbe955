// Turns the embedding model on as a user does, with its files served from the cache of `bench/model-files.ts`.
import { createReadStream } from "node:fs";
import { tsImport } from "tsx/esm/api";
import { serveHub } from "./model-hub.js";

const { addressOf, filesOf, MODEL } = await tsImport("../../lib/models/embedding/catalogue.ts", import.meta.url);
const { cachedFile } = await tsImport("../../bench/model-files.ts", import.meta.url);

const READY_MS = 300_000;
const CHUNK_BYTES = 1 << 20;

/** Gives the cached file at a path of the hub. */
export async function modelFiles() {
  const files = new Map();
  for (const file of filesOf(MODEL)) files.set(new URL(addressOf(MODEL, file)).pathname, await cachedFile(MODEL, file));
  return (path, range) => createReadStream(files.get(path), { ...range, highWaterMark: CHUNK_BYTES });
}

export default async function withEmbeddings({ context, panel }) {
  const read = await modelFiles();
  await serveHub(context, ({ path, from }, response) => read(path, { start: from }).pipe(response));
  await panel.evaluate(() => location.assign("#settings"));
  const card = panel.getByRole("region", { name: "Embedding model" });
  // A click would wait for the page to be drawn, which a tab behind the welcome page seldom is.
  await card.getByRole("button", { name: /^Download/ }).dispatchEvent("click");
  const fault = card.getByRole("alert");
  await card.getByText("The model is in use").or(fault).waitFor({ timeout: READY_MS });
  if (await fault.count()) throw new Error(`The embedding model did not start: ${await fault.textContent()}`);
  await panel.evaluate(() => location.assign("#threads"));
}
