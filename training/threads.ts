// Fits what each sign of the second look is worth: npm run train:threads -- FOLDER...
import { writeFileSync } from "node:fs";
import path from "node:path";
import { openBenchEncoder } from "../bench/embedder";
import { casesIn } from "../bench/labelled-case";
import { groupBy } from "../lib/events/group-by";
import { db, write } from "../lib/store/database";
import { LANES, type Thread } from "../lib/store/rows";
import { placeBatch } from "../lib/threads/assignment/place";
import { WorkingSet } from "../lib/threads/assignment/working-set";
import { TermCounts } from "../lib/threads/profiles/term-counts";
import { refreshBatch } from "../lib/threads/refresh";
import { Comparison, type Signs } from "../lib/threads/review/comparison";
import { joinSameWork, type Worths } from "../lib/threads/review/join";
import { fitLogistic } from "./logistic";

const OUTPUT = path.join(import.meta.dirname, "../lib/threads/review/worths.json");
const PENALTY = 0.3;
/** Cosines are small numbers, so their weights must be free to be large. */
const LOOSE = /^(?:bias|words|meaning)/;

/** These hardly vary in a case of one week, so `WEIGHTS.doubts` sets them. */
const UNSEEN = /^(?:sameness|crowd|gap)$/;

/** A case as it is before any second look. */
interface Placed {
  threads: Thread[];
  events: { thread?: string; label: string }[];
}

interface Pair {
  signs: Signs;
  outcome: number;
}

async function placeOnly(): Promise<void> {
  while (await write(async () => (await placeBatch(LANES.history)) || refreshBatch(LANES.history)));
}

/** Every two threads, and the chance that an event of one has the same label as an event of the other. */
function pairsIn({ threads, events }: Placed, hasMeanings: boolean, worths?: Worths): Pair[] {
  const copies = structuredClone(threads).map((thread) => (hasMeanings ? thread : { ...thread, vector: undefined }));
  const set = new WorkingSet(copies, new TermCounts());
  if (worths) joinSameWork(set, [...set.threads.keys()], worths);
  const comparison = new Comparison([...set.threads.values()]);
  const labelled = [...groupBy(events, ({ thread }) => set.get(thread) as Thread)];
  return labelled.flatMap(([a, its], at) =>
    labelled.slice(at + 1).map(([b, others]) => ({
      signs: comparison.signs(a, b),
      outcome:
        its.flatMap(({ label }) => others.filter((one) => one.label === label)).length / its.length / others.length,
    })),
  );
}

function fit(pairs: Pair[]): Signs {
  const names = Object.keys(pairs[0]?.signs ?? {});
  const weights = fitLogistic(
    pairs.map(({ signs, outcome }) => ({ outcome, inputs: Object.values(signs) })),
    names.map((name) => (UNSEEN.test(name) ? 1000 * PENALTY : LOOSE.test(name) ? PENALTY / 30 : PENALTY)),
  );
  return Object.fromEntries(names.map((name, at) => [name, Number(weights[at]?.toFixed(2))])) as Signs;
}

/** Fitted twice, the second time also on the threads that the first fit makes, which are bigger. */
function worthsFor(cases: Placed[], hasMeanings: boolean): Signs {
  const before = cases.flatMap((placed) => pairsIn(placed, hasMeanings));
  const first = fit(before);
  return fit([...before, ...cases.flatMap((placed) => pairsIn(placed, hasMeanings, { words: first, meaning: first }))]);
}

const encoder = await openBenchEncoder();
const cases: Placed[] = [];
for (const folder of process.argv.slice(2))
  for await (const { labels, threadOf } of casesIn(folder, encoder, { work: placeOnly })) {
    const events = Object.entries(labels.threads ?? {}).map(([id, label]) => ({ thread: threadOf.get(id), label }));
    cases.push({ threads: await db.threads.toArray(), events });
  }
if (!cases.length) throw new Error("Name at least one folder of labelled cases.");
const worths: Worths = { words: worthsFor(cases, false), meaning: worthsFor(cases, true) };
writeFileSync(OUTPUT, `${JSON.stringify(worths, null, 2)}\n`);
