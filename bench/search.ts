// Scores search on labelled questions: tsx --import fake-indexeddb/auto bench/search.ts [--embeddings] [--pipeline] FOLDER...
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import type { Encoder } from "../lib/models/embedding/encoder";
import { EventIndex } from "../lib/search/event-index";
import { searchTyped } from "../lib/search/searcher";
import { db } from "../lib/store/database";
import { languageOf } from "../lib/text/language";
import { meaningsOf } from "../lib/threads/embedder/meaning";
import { importFile } from "../lib/threads/import/import-file";
import { settle } from "../lib/threads/pipeline";
import { SENTENCE_TOKENS } from "../lib/threads/state/labels";
import { AllRecords } from "../lib/vfs/all-records";
import { embedderOf, openBenchEncoder } from "./embedder";
import { installWebLocks } from "./web-locks";

const LIMIT = 10;
/** A vector that is not cached yet has to be waited for. */
const PATIENCE_MS = 600_000;

interface Question {
  q: string;
  evidence?: string[];
}

const { values, positionals } = parseArgs({
  options: {
    embeddings: { type: "boolean" },
    /** Also works out entities and memories, which is most of the time that a run takes. */
    pipeline: { type: "boolean" },
  },
  allowPositionals: true,
});

/** Search reads only the vectors of whole events, so those of sentences are left empty. */
const wholesOnly = (encoder: Encoder): Encoder => ({
  model: encoder.model,
  embed: async (texts, mostTokens) =>
    mostTokens === SENTENCE_TOKENS ? texts.map(() => new Float32Array()) : encoder.embed(texts, mostTokens),
});

/** For each question, the share of its evidence that is among the first results. */
async function recallsIn(folder: string, encoder?: Encoder): Promise<{ recall: number; isJapanese: boolean }[]> {
  const labels: { questions?: Question[] } = JSON.parse(readFileSync(path.join(folder, "gold.json"), "utf8"));
  await db.delete({ disableAutoOpen: false });
  await importFile(new File([readFileSync(path.join(folder, "events.jsonl"), "utf8")], "events.jsonl"));
  const events = await db.events.toArray();
  if (encoder) await db.meanings.bulkPut(await meaningsOf(events, values.pipeline ? encoder : wholesOnly(encoder)));
  if (values.pipeline) await settle();

  const [index, ids] = [new EventIndex(embedderOf(encoder)), new Map(events.map(({ key, id }) => [key, id]))];
  const recalls = [];
  for (const { q, evidence = [] } of labels.questions ?? []) {
    if (!evidence.length) continue;
    const options = { limit: LIMIT, isEventsOnly: true, patienceMs: PATIENCE_MS };
    const { results } = await searchTyped(new AllRecords(), index, q, options);
    const found = new Set(results.map((result) => "event" in result && ids.get(result.event)));
    const recall = evidence.filter((id) => found.has(id)).length / evidence.length;
    recalls.push({ recall, isJapanese: languageOf(q) === "ja" });
  }
  return recalls;
}

function report(name: string, recalls: readonly { recall: number }[]): void {
  const mean = recalls.reduce((sum, { recall }) => sum + recall, 0) / recalls.length;
  if (recalls.length) console.log(`${name} recallAt10=${mean.toFixed(3)} questions=${recalls.length}`);
}

installWebLocks();
const encoder = values.embeddings ? await openBenchEncoder() : undefined;
for (const folder of positionals) {
  const cases = [];
  for (const name of readdirSync(folder).sort()) cases.push(await recallsIn(path.join(folder, name), encoder));
  report(folder, cases.flat());
  // Weights are tuned on every other case, from the first.
  report("  odd cases", cases.filter((_, place) => place % 2 === 0).flat());
  report("  even cases", cases.filter((_, place) => place % 2 === 1).flat());
  report(
    "  in Japanese",
    cases.flat().filter(({ isJapanese }) => isJapanese),
  );
}
