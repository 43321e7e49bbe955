// Compares packets with hybrid search at equal token budgets: npm run bench:quality -- FOLDER... (docs/benchmark.md)
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { connect } from "../lib/models/language/connect";
import { ModelError } from "../lib/models/language/failure";
import { configuredModel } from "./configured-model";
import { openBenchEncoder } from "./embedder";
import { InputError, readCases } from "./quality/cases";
import { Figures } from "./quality/figures";
import type { HybridSettings } from "./quality/hybrid";
import tuning from "./quality/hybrid-tuning.json" with { type: "json" };
import { withSection } from "./quality/manual";
import { optionsIn } from "./quality/options";
import { plotOf } from "./quality/plot";
import { readTrials } from "./quality/reader";
import { readingOf, resultsOf } from "./quality/tables";
import { faultsOf, trialsOf } from "./quality/trials";
import { tune } from "./quality/tune";

const MANUAL = new URL("../docs/benchmark.md", import.meta.url);
const PLOT = new URL("../docs/benchmark.svg", import.meta.url);
const TUNING = new URL("quality/hybrid-tuning.json", import.meta.url);
/** Node itself gives up on a silent server after five minutes. */
const PATIENCE_MS = 290_000;
const PROGRESS_EVERY = 10;

const publish = (section: string, parts: string[]): void =>
  writeFileSync(MANUAL, withSection(readFileSync(MANUAL, "utf8"), section, parts.join("\n\n")));

async function run(): Promise<void> {
  const configured = configuredModel();
  const { folders, budgets, reader, isVerbose, writes, tunes } = optionsIn(
    process.argv.slice(2),
    configured !== undefined,
  );
  const model = configured && connect(configured.connection, { key: configured.key, timeoutMs: PATIENCE_MS });
  const sets = folders.map((folder) => ({
    folder,
    name: path.basename(path.resolve(folder)),
    cases: readCases(folder),
  }));
  const encoder = await openBenchEncoder();

  if (tunes) {
    const cases = sets.flatMap((set) => set.cases);
    const tunedOn = sets.map(({ name }) => name).join(", ");
    const json = JSON.stringify({ tunedOn, ...(await tune(cases, budgets, encoder)) }, null, 2);
    writeFileSync(TUNING, `${json}\n`);
    console.log(json);
    return;
  }

  const results = new Map<Figures, string>();
  for (const { folder, name, cases } of sets) {
    const trials = await trialsOf(folder, cases, { budgets, encoder, settings: tuning.settings as HybridSettings });
    if (isVerbose) for (const fault of trials.flatMap(faultsOf)) console.error(fault);
    const figures = new Figures(name, trials);
    results.set(figures, resultsOf(figures));
    console.log(`${results.get(figures)}\n`);
  }
  if (writes) {
    publish("results", [...results.values()]);
    writeFileSync(PLOT, plotOf([...results.keys()]));
  }

  if (!model) return;
  const readings: string[] = [];
  for (const figures of results.keys()) {
    const onProgress = (done: number, all: number): void => {
      if (done % PROGRESS_EVERY === 0) console.error(`${figures.name}: read ${done} of ${all}`);
    };
    const failures = await readTrials(figures.trials, model, { ...reader, onProgress });
    readings.push(readingOf(figures, model.name, failures));
    console.log(`${readings.at(-1)}\n`);
  }
  if (writes) publish("reader", readings);
}

try {
  await run();
} catch (error) {
  if (!(error instanceof InputError || error instanceof ModelError)) throw error;
  console.error(error instanceof ModelError ? `The reader failed. ${error.message}` : error.message);
  process.exitCode = 1;
}
