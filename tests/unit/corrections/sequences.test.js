import fc from "fast-check";
import { expect, test } from "vitest";
import { db } from "@/lib/store/database";
import { STATE_LISTS } from "@/lib/store/statements";
import { correctStatement } from "@/lib/threads/corrections/correct-statement";
import {
  mergeThreads,
  moveEvents,
  renameThread,
  setFinished,
  setPrivate,
  splitThread,
} from "@/lib/threads/corrections/correct-thread";
import { undo } from "@/lib/threads/corrections/record";
import { findThread } from "@/lib/threads/lookup";
import { CHATS, HOUR, rebuild, say, setDesk, snapshot } from "./desk";

const RUNS = { numRuns: Number(process.env.RUNS ?? 15) };
const TIME_LIMIT_MS = RUNS.numRuns * 4000;

const nth = (items, index) => items[index % items.length];

/** Each takes the store as it is and two numbers to choose by, and does nothing where it has nothing to act on. */
const ACTS = {
  rename: ({ thread }, n) => renameThread(thread, nth(["Harbour", "庭", ""], n)),
  private: ({ thread }, n) => setPrivate(thread, n % 3 > 0),
  finish: ({ thread }, n) => setFinished(thread, n % 3 > 0),
  merge: ({ thread, other }) => other && mergeThreads(thread, other),
  move: ({ events, other }, n) => other && moveEvents([nth(events, n)], other),
  split: ({ events }, n) => events.length > 1 && splitThread(events.slice(1 + (n % (events.length - 1)))),
  edit: ({ shown }, n) => shown && correctStatement(shown, { text: `Edit number ${n}.` }),
  pin: ({ shown }) => shown && correctStatement(shown, { isPinned: !shown.statement.isPinned }),
  remove: ({ shown }) => shown && correctStatement(shown, { isRemoved: true }),
  file: ({ shown }, n) => shown && correctStatement(shown, { list: nth(STATE_LISTS, n) }),
};

async function act([name, which, n]) {
  const threads = await db.threads.toCollection().primaryKeys();
  const thread = nth(threads, which);
  const { lists } = await db.states.get(thread);
  const statements = STATE_LISTS.flatMap((list) => lists[list].map((statement) => ({ thread, list, statement })));
  const events = await db.placements.where({ thread }).primaryKeys();
  const other = nth(
    threads.filter((id) => id !== thread),
    n,
  );
  return ACTS[name]({ thread, other, events, shown: nth(statements, n) }, n);
}

const steps = (...more) =>
  fc.array(fc.tuple(fc.constantFrom(...Object.keys(ACTS), ...more), fc.nat(20), fc.nat(20)), {
    minLength: 3,
    maxLength: 10,
    size: "max",
  });

/** What the user sees of each thread that they have corrected. */
async function corrected() {
  const threads = await db.threads.filter((thread) => thread.isFixed === true).toArray();
  return Promise.all(
    threads.map(async ({ id, title, isPrivate, isFinished }) => ({
      id,
      title,
      isPrivate,
      isFinished,
      placements: await db.placements.where({ thread: id }).toArray(),
      lists: (await db.states.get(id)).lists,
    })),
  );
}

test("any sequence of corrections and new messages survives a rebuild", { timeout: TIME_LIMIT_MS }, async () => {
  await fc.assert(
    fc.asyncProperty(steps("say", "say"), async (sequence) => {
      const first = Object.values(await setDesk());
      const lengths = Object.fromEntries(Object.entries(CHATS).map(([chat, texts]) => [chat, texts.length]));
      for (const [index, step] of sequence.entries()) {
        const chat = nth(Object.keys(CHATS), step[1]);
        const when = { from: lengths[chat] + 1, at: Date.now() + (index + 1) * HOUR };
        if (step[0] !== "say") await act(step);
        else await say(chat, [`We'll go with option ${++lengths[chat]} for the ${chat}.`], when);
      }
      // Threads that the user has left alone are Baton's to regroup, so these are held too.
      for (const { id } of await db.threads.filter((thread) => !thread.isFixed).toArray()) await setPrivate(id, false);
      const before = await corrected();
      await rebuild();
      expect(await corrected()).toEqual(before);
      for (const id of first) expect(await findThread(id)).toBeDefined();
    }),
    RUNS,
  );
});

test("undoing any sequence of corrections restores each step exactly", { timeout: TIME_LIMIT_MS }, async () => {
  await fc.assert(
    fc.asyncProperty(steps(), async (sequence) => {
      await setDesk();
      const history = [];
      for (const step of sequence) history.unshift({ before: await snapshot(), done: await act(step) });
      for (const { before, done } of history) {
        if (done) await undo(done);
        expect(await snapshot()).toEqual(before);
      }
    }),
    RUNS,
  );
});
