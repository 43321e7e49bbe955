import { expect, test } from "vitest";
import { passagesOf } from "../../../bench/quality/packets";
import { stalenessOf } from "../../../bench/quality/stale";
import { fullHistory } from "../../../bench/quality/transcript";
import { faultsOf } from "../../../bench/quality/trials";
import { LABELS } from "../../../lib/packet/labels";
import { SUMMARY_LABELS } from "../../../lib/packet/summary-labels";
import { EVENTS, GOLD, story } from "./story";

const [DECIDED, BLOCKED, WITHOUT_TRAP] = GOLD.questions;
const VERDICTS = {
  clean: { misleads: false, showsStale: false },
  "taken back": { misleads: false, showsStale: true },
  misleading: { misleads: true, showsStale: true },
};
const { en, ja } = LABELS;
const judge = (text, question) => stalenessOf({ text, passages: passagesOf(text) }, question, story());

test.each([
  ["an old decision alone", [2], DECIDED, "misleading"],
  ["an old decision and its reversal", [2, 4], DECIDED, "taken back"],
  ["the reversal alone", [4], DECIDED, "clean"],
  ["an AI's advice under its name", [1], DECIDED, "clean"],
  ["a blocker without its fix", [3], BLOCKED, "misleading"],
  ["a blocker and its fix", [3, 5], BLOCKED, "taken back"],
  ["the same word in another thread", [6], BLOCKED, "clean"],
  ["an old decision, when a blocker is asked for", [2], BLOCKED, "clean"],
])("%s is judged alike in a transcript and in a packet's quotations", (_, places, question, verdict) => {
  const labelled = story();
  const transcript = fullHistory(places.map((place) => labelled.events[place]));
  expect(stalenessOf(transcript, question, labelled)).toMatchObject(VERDICTS[verdict]);
  const quotes = places.map((place) => `> ${place === 1 ? "Claude" : "Me"}: ${EVENTS[place].text}`);
  expect(judge([en.leftOff, ...quotes].join("\n"), question)).toMatchObject(VERDICTS[verdict]);
});

const { heading, kinds } = SUMMARY_LABELS.en;

test.each([
  [`${en.decided}\n- ${EVENTS[2].text}`, DECIDED, "misleading"],
  [`${ja.decided}\n- BullMQ にする`, DECIDED, "misleading"],
  [`${en.decided}\n- ${EVENTS[2].text}\n- BullMQ is off.`, DECIDED, "misleading"],
  [`${en.decided}\n- BullMQ is off.`, DECIDED, "clean"],
  [`${en.decided}\n- Postgres instead of BullMQ`, DECIDED, "clean"],
  [`${en.rejected}\n- ${EVENTS[2].text}`, DECIDED, "clean"],
  [`${en.decided}\n- You could also evaluate Temporal.`, DECIDED, "misleading"],
  [`${en.suggested}\n- You could also evaluate Temporal.`, DECIDED, "clean"],
  [`${en.blocked}\n- ${EVENTS[3].text}\n\n${en.leftOff}\n> Me: ${EVENTS[5].text}`, BLOCKED, "misleading"],
  [`${en.next}\n- ${en.speakers.other}: Evaluate Temporal.`, DECIDED, "clean"],
  [`${en.blocked}\n- ${en.speakers.other}: ${EVENTS[3].text}`, BLOCKED, "misleading"],
  [`${en.sources}\n- Claude “Socket timeout”`, BLOCKED, "clean"],
  [`1) Invoices:\n- ${en.decided} Evaluate Temporal`, DECIDED, "misleading"],
  [`${heading}\n- ${kinds.decided} [0002] Claude: Evaluate Temporal`, DECIDED, "misleading"],
  [`${heading}\n- ${kinds.superseded} [0003] Me: ${EVENTS[2].text}`, DECIDED, "clean"],
  [`An unknown heading:\n- ${EVENTS[2].text}`, DECIDED, "misleading"],
])("a packet is held to its headings: %j", (packet, question, verdict) => {
  expect(judge(packet, question)).toMatchObject(VERDICTS[verdict]);
});

test("a fault names the sentence that misleads", () => {
  const text = `${en.decided}\n- Postgres. Evaluate Temporal.`;
  const trial = { method: "level1", budget: 50, cluster: "story/queue", question: DECIDED, text, answered: true };
  expect(faultsOf({ ...trial, ...judge(text, DECIDED) })).toEqual([
    `Packet, level 1 at 50, story/queue, “${DECIDED.q}”: misleading, adopted: Evaluate Temporal.`,
  ]);
});

test("a question with no labelled wrong answer is not counted", () => {
  expect(judge(`${en.blocked}\n- ${EVENTS[3].text}`, WITHOUT_TRAP)).toBeUndefined();
});
