// Scores threads, state and packets on labelled cases: npm run bench:score -- [--verbose] [--embeddings] [--live] FOLDER...
import { parseArgs } from "node:util";
import { groupBy } from "../lib/events/group-by";
import { packetFor } from "../lib/shell/own-commands/packet";
import { db, present } from "../lib/store/database";
import type { StateList } from "../lib/store/statements";
import { AllRecords } from "../lib/vfs/all-records";
import { embedderOf, openBenchEncoder } from "./embedder";
import { casesIn, type LabelledCase, matches } from "./labelled-case";

const PACKET_BUDGET = 1500;
/** Only the top of a list counts towards recall, so that listing everything gains nothing. */
const TOP = 8;
const NEGATIVE = /\b(?:not|no|never|without)\b|n't|ない|見送|やめ/i;
const ERRORS = [
  ["suggested", "decided", "suggestedAsDecided"],
  ["superseded", "decided", "staleDecisions"],
  ["resolved", "blocked", "staleBlockers"],
] as const;

/** Records one observation of a figure. `fault` says what was wrong, if anything was. */
type Observe = (figure: string, value: number | boolean, fault?: string | false) => void;

/** B-cubed: for each event, how much of its thread has its label, and how much of its label is in its thread. */
function scoreThreads({ labels, threadOf }: LabelledCase, observe: Observe): void {
  const events = Object.entries(labels.threads ?? {}).map(([id, label]) => ({ label, thread: threadOf.get(id) }));
  const [byThread, byLabel] = [groupBy(events, (event) => event.thread), groupBy(events, (event) => event.label)];
  for (const { thread, label } of events) {
    const together = byThread.get(thread) ?? [];
    const both = together.filter((event) => event.label === label).length;
    observe("threadPrecision", both / together.length);
    observe("threadRecall", both / (byLabel.get(label)?.length ?? 1));
  }
}

async function scoreState({ labels, threadOf }: LabelledCase, observe: Observe): Promise<void> {
  const wanted = Object.entries(labels.state ?? {});
  for (const [label, want] of wanted) {
    const ids = Object.entries(labels.threads ?? {}).flatMap(([id, its]) => (its === label ? [id] : []));
    const largestFirst = [...groupBy(ids, (id) => threadOf.get(id) ?? "")].sort((a, b) => b[1].length - a[1].length);
    const states = present(await db.states.bulkGet(largestFirst.map(([thread]) => thread)));
    const top = (list: StateList): string[] => states[0]?.lists[list].slice(0, TOP).map(({ text }) => text) ?? [];
    for (const list of ["goal", "decided", "tried", "blocked"] as const)
      for (const { text, keys } of want[list]) {
        const isIn = (said: StateList): boolean => top(said).some((statement) => matches(statement, keys));
        const isNegative = list === "decided" && NEGATIVE.test(text);
        const isFound = isIn(list) || (isNegative && isIn("rejected"));
        observe("stateRecall", isFound, !isFound && `missed ${list}: ${text}`);
        observe(list, isFound);
        const isMisfiled = !isFound && isIn("rejected");
        if (list === "decided" && !isNegative)
          observe("decidedAsRejected", isMisfiled, isMisfiled && `rejected: ${text}`);
      }
    for (const [truth, shownAs, figure] of ERRORS) {
      const said = states
        .flatMap((state) => state.lists[shownAs])
        .filter(({ text }) => !wanted.some(([, other]) => other[shownAs].some(({ keys }) => matches(text, keys))));
      for (const { keys } of want[truth]) {
        const wrong = said.find(({ text }) => matches(text, keys));
        observe(figure, wrong !== undefined, wrong && `${truth}, but shown as ${shownAs}: ${wrong.text}`);
      }
    }
  }
}

async function scorePackets({ labels }: LabelledCase, observe: Observe): Promise<void> {
  for (const { q, keys } of labels.questions ?? []) {
    if (!keys?.length) continue;
    const packet = await packetFor(new AllRecords(), q, PACKET_BUDGET - 1, embedderOf(encoder));
    const isAnswered = matches(packet ?? "", keys);
    observe("answered", isAnswered, !isAnswered && `${packet ? "not in the packet" : "no thread fits"}: ${q}`);
  }
}

const { values, positionals } = parseArgs({
  options: { verbose: { type: "boolean" }, embeddings: { type: "boolean" }, live: { type: "boolean" } },
  allowPositionals: true,
});
const encoder = values.embeddings ? await openBenchEncoder() : undefined;
for (const folder of positionals) {
  const seen = new Map<string, number[]>();
  for await (const labelled of casesIn(folder, encoder, { isLive: values.live })) {
    const observe: Observe = (figure, value, fault) => {
      seen.set(figure, [...(seen.get(figure) ?? []), Number(value)]);
      if (fault && values.verbose) console.log(`${labelled.name}: ${fault}`);
    };
    scoreThreads(labelled, observe);
    await scoreState(labelled, observe);
    await scorePackets(labelled, observe);
  }
  const means = new Map([...seen].map(([figure, all]) => [figure, all.reduce((a, b) => a + b) / all.length]));
  const [precision = 0, recall = 0] = [means.get("threadPrecision"), means.get("threadRecall")];
  const figures = [["threadF1", (2 * precision * recall) / (precision + recall)] as const, ...means];
  console.log(folder, ...figures.map(([figure, mean]) => `${figure}=${mean.toFixed(3)}`));
}
