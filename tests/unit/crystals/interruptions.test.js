import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { LIMITS } from "@/lib/crystals/limits";
import { areCrystalsBehind, catchUpCrystals } from "@/lib/crystals/pipeline";
import { dismissCrystal } from "@/lib/crystals/review";
import { db, putMeta } from "@/lib/store/database";
import { setPrivate } from "@/lib/threads/corrections/correct-thread";
import { importFile } from "@/lib/threads/import/import-file";
import { settle } from "@/lib/threads/pipeline";
import { forgetContainer } from "../../support/forget";
import { emptyStore, everythingStored, fileOf, NOW } from "../../support/log";
import { article, FOURTH, OBJECTION, reply, stored, THREE, threadOf } from "./sourdough";

// So that a short history has more candidates than it can use, as a long one has, and a wrong one shows.
Object.assign(LIMITS, { eventsByThread: 0, eventsByKey: 3, memoriesPerKey: 3, linksPerEvent: 2 });

const mine = (day, id, text) => reply(day, id, text, { actor: "user", container: "mine" });
const OTHERS = [
  FOURTH,
  OBJECTION,
  mine(1, "rye", "I've decided to feed the sourdough starter rye flour in a glass jar."),
  mine(31, "spelt", "I've decided to feed the sourdough starter spelt flour instead of rye flour."),
  mine(32, "thanks", "Thanks!"),
  article(33, "crock", "A sourdough starter in a stone crock stays cool, so its yeast needs flour less often."),
  article(34, "hooch", "Grey liquid on a sourdough starter is alcohol from hungry yeast. Pour it off and add flour."),
  article(35, "kittens", "Kittens lose their milk teeth at four months."),
];

const history = fc.shuffledSubarray(OTHERS, { minLength: 5 }).map((others) => [...THREE, ...others]);

const tables = () => Promise.all([db.memories, db.edges, db.distillations, db.crystals].map((one) => one.toArray()));

async function add(events) {
  await importFile(fileOf(events));
  await settle();
}

async function begin(events) {
  vi.useFakeTimers({ toFake: ["Date"], now: NOW });
  await emptyStore();
  await add(events);
}

/** Catches up in steps of so many jobs. Before each, `between` may act as another context, or end the run. */
async function inSteps(jobs, between) {
  const limit = db.crystalJobs.limit.bind(db.crystalJobs);
  vi.spyOn(db.crystalJobs, "limit").mockImplementation((most) => limit(Math.min(most, jobs)));
  const query = navigator.locks.query.bind(navigator.locks);
  let [steps, isActing, wasStopped] = [0, false, false];
  vi.spyOn(navigator.locks, "query").mockImplementation(async () => {
    if (isActing) return query();
    isActing = true;
    wasStopped = !wasStopped && (await between(steps++));
    isActing = false;
    return { held: wasStopped ? [{ name: "baton-import" }] : [] };
  });
  do await catchUpCrystals();
  while (wasStopped || (await areCrystalsBehind()));
  vi.restoreAllMocks();
}

afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

test("stopping between any two steps, of any size, gives the tables of an undisturbed run", async () => {
  const stops = fc.array(fc.boolean(), { minLength: 1, maxLength: 3 });
  await fc.assert(
    fc.asyncProperty(history, fc.integer({ min: 1, max: 3 }), stops, async (events, jobs, stopsAt) => {
      const after = async (catchUp) => {
        await begin(events.slice(0, 6));
        await catchUp();
        await add(events.slice(6));
        await catchUp();
        const imported = await tables();
        await putMeta("weeklyReview", { at: 0 });
        await catchUp();
        return [imported, await tables()];
      };
      const undisturbed = await after(catchUpCrystals);
      expect(undisturbed.flat().every((rows) => rows.length)).toBe(true);
      expect(await after(() => inSteps(jobs, (step) => stopsAt[step % stopsAt.length]))).toEqual(undisturbed);
    }),
    { seed: 8, numRuns: 3, examples: [[[...THREE, ...OTHERS], 1, [true]]], endOnFailure: true },
  );
});

/** Runs with an act of another context, once `isDue`. With `isStopped`, nothing is remembered from step to step. */
async function disturbed(isDue, act, isStopped) {
  await begin([...THREE, ...OTHERS]);
  let hasActed = false;
  await inSteps(2, async () => {
    if (!hasActed && (await isDue())) {
      hasActed = true;
      await act();
      await settle();
    }
    return isStopped;
  });
  expect(hasActed).toBe(true);
  return tables();
}

const isHalfDistilled = async () => (await db.distillations.count()) >= 4;

test("a chat that is forgotten in the middle of a run leaves nothing behind", async () => {
  const forget = async () => forgetContainer((await stored("tip")).container);
  const left = await disturbed(isHalfDistilled, forget, false);
  expect(await everythingStored()).not.toMatch(/aceton/i);
  expect(left).toEqual(await disturbed(isHalfDistilled, forget, true));
});

test.each([
  ["a thread that is made private", isHalfDistilled, async () => setPrivate(await threadOf("tip"), true)],
  [
    "a crystal that is dismissed",
    () => db.crystals.count(),
    async () => dismissCrystal((await db.crystals.toCollection().first()).id),
  ],
])("%s in the middle of a run is treated as by a new run", async (_, isDue, act) => {
  expect(await disturbed(isDue, act, false)).toEqual(await disturbed(isDue, act, true));
});
