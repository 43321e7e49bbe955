// Precision and recall of the four edge types, on the written pairs or on folders of labelled cases:
// npx tsx --import fake-indexeddb/auto bench/relations.ts [--pipeline [--print]] [--cases N] [--tuning-only] [FOLDER...]
import { parseArgs } from "node:util";
import { relate } from "../lib/crystals/relate/relate";
import { EDGE_TYPES } from "../lib/store/memories";
import { type Case, casesOf, sidesOf } from "./relations/labelled";
import { writtenPairs } from "./relations/pairs";
import { throughPipeline } from "./relations/pipeline";
import { printScores, strongest } from "./relations/tally";

function scoreTyping(name: string, cases: Case[]): void {
  const outcomes = cases.flatMap(sidesOf).map(({ type, earlier, later }) => ({
    labelled: type,
    found: strongest(earlier.flatMap((before) => later.map((after) => relate(before, after)))),
  }));
  printScores(name, outcomes);
}

async function scorePipeline(name: string, cases: Case[]): Promise<void> {
  const results = [];
  for (const one of cases) results.push(await throughPipeline(one, values.print));
  printScores(
    name,
    results.flatMap(({ outcomes }) => outcomes),
  );
  const all = results.flatMap((result) => result.all);
  console.log("  all edges:", ...EDGE_TYPES.map((type) => `${type} ${all.filter((one) => one === type).length}`));
}

const { values, positionals: folders } = parseArgs({
  allowPositionals: true,
  options: {
    pipeline: { type: "boolean" },
    print: { type: "boolean" },
    cases: { type: "string" },
    "tuning-only": { type: "boolean" },
  },
});

for (const name of folders.length ? [] : ["pairs", "harder-pairs"])
  printScores(
    name,
    writtenPairs(name).map(({ labelled, earlier, later }) => ({ labelled, found: relate(earlier, later) })),
  );

for (const folder of folders) {
  const all = casesOf(folder).slice(0, values.cases ? Number(values.cases) : undefined);
  for (const isForTuning of values["tuning-only"] ? [true] : [true, false]) {
    const cases = all.filter((one) => one.isForTuning === isForTuning);
    const name = `${folder}, ${isForTuning ? "tuning" : "other"} half, ${cases.length} cases`;
    await (values.pipeline ? scorePipeline : scoreTyping)(name, cases);
  }
}
