// Scores crystals on labelled cases, or prints them:
// npx tsx --import fake-indexeddb/auto bench/crystals.ts [--verbose] [--print] [--embeddings] [--live] FOLDER...
import { parseArgs } from "node:util";
import { catchUpCrystals } from "../lib/crystals/pipeline";
import { type Crystal, isStale, LEAST_SOURCES } from "../lib/store/crystals";
import { db } from "../lib/store/database";
import { settle } from "../lib/threads/pipeline";
import { openBenchEncoder } from "./embedder";
import { casesIn } from "./labelled-case";

/** A crystal is on a topic when it has so many of the topic's events, and is no catch-all. */
const ON_TOPIC = { leastEvents: 2, mostContainers: 10 };

interface Topic {
  topic: string;
  sources: string[];
}

const containersOf = ({ sources }: Crystal): number => new Set(sources.map(({ container }) => container)).size;

const { values, positionals } = parseArgs({
  options: {
    verbose: { type: "boolean" },
    print: { type: "boolean" },
    embeddings: { type: "boolean" },
    live: { type: "boolean" },
  },
  allowPositionals: true,
});
const encoder = values.embeddings ? await openBenchEncoder() : undefined;

for (const folder of positionals) {
  const seen = new Map<string, number[]>();
  const observe = (figure: string, value: number | boolean): unknown =>
    seen.set(figure, [...(seen.get(figure) ?? []), Number(value)]);
  const work = async (): Promise<void> => {
    await settle();
    await catchUpCrystals();
  };
  for await (const { name, labels } of casesIn(folder, encoder, { isLive: values.live, work })) {
    const made = await db.crystals.orderBy("at").toArray();
    const ids = new Map((await db.events.toArray()).map(({ key, id }) => [key, id]));
    const idsOf = ({ sources }: Crystal): string[] => sources.map(({ event }) => ids.get(event) ?? "");
    const isOn = (crystal: Crystal, { sources }: Topic): boolean =>
      containersOf(crystal) <= ON_TOPIC.mostContainers &&
      idsOf(crystal).filter((id) => sources.includes(id)).length >= ON_TOPIC.leastEvents;
    const tell = (line: string): unknown => values.verbose && console.log(`${name}: ${line}`);
    if (values.print) for (const one of made) console.log(`# ${one.title} (${name}: ${idsOf(one)})\n${one.body}\n`);
    observe("madePerCase", made.length);
    observe("stalePerCase", made.filter(isStale).length);
    observe("underThreeSources", made.filter((one) => containersOf(one) < LEAST_SOURCES).length);

    const { crystals, nearMisses = [] } = labels as { crystals?: Topic[]; nearMisses?: Topic[] };
    if (!crystals) continue;
    const unlisted = made.filter((one) => !crystals.some((topic) => isOn(one, topic)));
    for (const topic of crystals) {
      const isFound = made.some((one) => isOn(one, topic));
      observe("found", isFound);
      if (!isFound) tell(`missed: ${topic.topic}`);
    }
    for (const topic of nearMisses) {
      const isMade = unlisted.some((one) => isOn(one, topic));
      observe("nearMisses", isMade);
      if (isMade) tell(`near miss: ${topic.topic}`);
    }
    for (const one of unlisted) tell(`unlisted: ${one.title} (${idsOf(one)})`);
    observe("unlistedPerCase", unlisted.length);
  }
  const means = [...seen].map(([figure, all]) => `${figure}=${(all.reduce((a, b) => a + b) / all.length).toFixed(3)}`);
  console.log(folder, ...means);
}
