import { db } from "../store/database";
import type { ThreadState } from "../store/rows";
import type { ChatLog } from "./chat-logs";
import { MOUNT } from "./mount";
import { safeName } from "./names";
import type { Words } from "./node";
import { NOT_COMPACTED, partOf } from "./summary";

// A chat's files are made of its rows, its threads' ids, its summaries, times, numbers and a few fixed words. Looking
// for a word in those is many times quicker than producing the files. tests/unit/shell/sifting.test.js tries every word.

const FIXED_WORDS = `idIsUnsure opensBranch afterGap atIsEstimated parent title url link object threads firstAt lastAt
  events messages branches partial true false Untitled time unknown Whole ${MOUNT}/binary-objects/by-id data
  ${NOT_COMPACTED}`;
const OF_A_TIME = /^[\dTZ]+$/i;
const STATES_A_PAGE = 500;

async function withWordInThreadId(word: RegExp): Promise<string[]> {
  const threads = (await db.threads.toCollection().primaryKeys()).filter((id) => word.test(id));
  const placements = await Promise.all(threads.map((thread) => db.placements.where({ thread }).toArray()));
  return placements.flat().map(({ container }) => container);
}

async function withWordInSummary(word: RegExp): Promise<string[]> {
  const [seen, found] = [new Set<string>(), [] as string[]];
  for (let after: string | undefined = ""; after !== undefined; ) {
    const states: ThreadState[] = await db.states.where("thread").above(after).limit(STATES_A_PAGE).toArray();
    for (const summary of states.flatMap(({ summaries }) => summaries)) {
      // A summary in several parts has the title of each part's thread too.
      if (seen.has(summary.container) || word.test(partOf(summary))) found.push(summary.container);
      seen.add(summary.container);
    }
    after = states.at(-1)?.thread;
  }
  return found;
}

/** A test that passes every chat in whose files one of the words is, and few others. */
export async function sieveFor({ anyOf, ignoresCase }: Words): Promise<(log: ChatLog) => boolean> {
  const word = new RegExp(anyOf.join("|"), ignoresCase ? "iu" : "u");
  if (word.test(FIXED_WORDS) || anyOf.some((one) => OF_A_TIME.test(one))) return () => true;
  const found = new Set((await Promise.all([withWordInThreadId(word), withWordInSummary(word)])).flat());
  return ({ container, events }) =>
    found.has(container.key) ||
    word.test(JSON.stringify([container, events])) ||
    events.some(({ kind }) => kind !== "message" && word.test(safeName(kind)));
}
