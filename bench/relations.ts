// Precision and recall of the four edge types. docs/memories.md says how to run it and how to read it.
import { parseArgs } from "node:util";
import { relate } from "../lib/crystals/relate";
import { casesOf, sidesOf } from "./relations/labelled";
import { writtenPairs } from "./relations/pairs";
import { printScores, strongest } from "./relations/tally";

const { values, positionals: folders } = parseArgs({
  allowPositionals: true,
  options: { "tuning-only": { type: "boolean" } },
});

if (!folders.length)
  for (const name of ["pairs"])
    printScores(
      name,
      writtenPairs(name).map(({ labelled, earlier, later }) => ({ labelled, found: relate(earlier, later) })),
    );

for (const folder of folders)
  for (const isForTuning of values["tuning-only"] ? [true] : [true, false]) {
    const cases = casesOf(folder).filter((one) => one.isForTuning === isForTuning);
    const outcomes = cases.flatMap(sidesOf).map(({ type, earlier, later }) => ({
      labelled: type,
      found: strongest(earlier.flatMap((before) => later.map((after) => relate(before, after)))),
    }));
    printScores(`${folder}, ${isForTuning ? "tuning" : "other"} half`, outcomes);
  }
