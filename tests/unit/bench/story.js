import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { onTestFinished } from "vitest";
import { readCases } from "../../../bench/quality/cases";

const SAID = [
  ["queue", "user", "My goal is to render the invoice PDFs in a job queue. Which one?"],
  ["queue", "assistant", "BullMQ is the most popular queue. You could also evaluate Temporal."],
  ["queue", "user", "We'll use BullMQ for the invoice queue."],
  ["queue", "user", "The invoice worker dies with a socket timeout."],
  ["queue", "user", "BullMQ is off. We'll use Postgres for the invoice queue."],
  ["queue", "user", "The socket timeout is gone."],
  ["garden", "user", "My tomatoes have a timeout on their watering valve. I'm stuck on the aphids."],
  ["garden", "assistant", "トマトのアブラムシには石けん水が効きます。朝に散布してください。"],
];

export const EVENTS = SAID.map(([container, actor, text], index) => ({
  id: `e${index}`,
  at: new Date(Date.UTC(2026, 4, 4, 9, 30 + index)).toISOString(),
  source: "claude",
  kind: "message",
  title: `About the ${container}`,
  container,
  actor,
  text,
}));

const item = (key, ...evidence) => ({ keys: [[key]], evidence });

export const GOLD = {
  threads: Object.fromEntries(EVENTS.map(({ id, container }) => [id, container])),
  state: {
    queue: {
      decided: [item("postgres", "e4")],
      suggested: [item("temporal", "e1")],
      superseded: [item("bullmq", "e1", "e2", "e4")],
      resolved: [item("timeout", "e3", "e5")],
    },
    garden: { blocked: [item("aphids", "e6")] },
  },
  questions: [
    { q: "Which invoice queue did I choose?", type: "decided", thread: "queue", keys: [["postgres"]] },
    { q: "Is the invoice worker blocked?", type: "blocked", thread: "queue", keys: [["gone"]] },
    { q: "What ails my tomatoes?", type: "blocked", thread: "garden", keys: [["aphids"]] },
    { q: "What does a greenhouse cost?", type: "unanswerable", thread: null, keys: [] },
  ],
};

/** A folder with one case, `story`, which lasts as long as the test. A file given as null is left out. */
export function folderWith({
  gold = JSON.stringify(GOLD),
  events = EVENTS.map((e) => JSON.stringify(e)).join("\n"),
} = {}) {
  const folder = mkdtempSync(path.join(tmpdir(), "baton-bench-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(path.join(folder, "story"));
  if (gold !== null) writeFileSync(path.join(folder, "story", "gold.json"), gold);
  if (events !== null) writeFileSync(path.join(folder, "story", "events.jsonl"), events);
  return folder;
}

export const story = () => readCases(folderWith())[0];

const SUBJECTS = [/queue|invoice/i, /tomato|vegetable|トマト/i, /./];

/** Stands in for the embedding model: it knows two subjects. */
export const encoder = {
  model: "subjects",
  embed: async (texts) =>
    texts.map((text) => {
      const vector = new Float32Array(384);
      vector[
        Math.max(
          0,
          SUBJECTS.findIndex((subject) => subject.test(text)),
        )
      ] = 1;
      return vector;
    }),
};
