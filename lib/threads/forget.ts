import { readDataSettings } from "../store/data-settings";
import { db, present, putMeta, readMeta, write } from "../store/database";
import { olderThan, planForgetting, type Target } from "../store/forgetting/plan";
import { beginForgetting, forgetBatch } from "../store/forgetting/steps";
import { getRuns } from "../store/key-runs";
import { packProfile } from "../store/profiles";
import { purgeIndex } from "../store/search-index/purge";
import { TermCounts } from "./profiles/term-counts";
import { profileOfEvent } from "./profiles/text-profile";

const LOCK = "baton-forget";
const DAY_MS = 86_400_000;
/** Nothing can be subtracted from the counts, and counting more events than this again would hold up capture. */
const MOST_RECOUNTED = 2000;

/** Events that are queued are counted when they are placed. */
async function recountTerms(): Promise<void> {
  const keys = await db.placements.limit(MOST_RECOUNTED + 1).primaryKeys();
  if (keys.length > MOST_RECOUNTED) return;
  const events = present(await getRuns(db.events, keys));
  const homes = present(await db.containers.bulkGet([...new Set(events.map(({ container }) => container))]));
  const [counts, containers] = [new TermCounts(), new Map(homes.map((home) => [home.key, home]))];
  const begun = new Set<string>();
  for (const event of events) {
    const container = containers.get(event.container);
    try {
      if (container) counts.add(packProfile(profileOfEvent(event, container, !begun.has(container.key))).terms.prints);
    } catch (error) {
      console.error(`Baton could not read event ${event.key}`, error);
    }
    begun.add(event.container);
  }
  await putMeta("termCounts", counts.slots);
}

async function step(): Promise<boolean> {
  if (!(await readMeta("forgetting"))) return false;
  if (!(await forgetBatch())) await recountTerms();
  return true;
}

async function allSteps(): Promise<void> {
  let steps = 0;
  while (await write(step)) steps++;
  if (steps) await purgeIndex();
}

/** For work that holds event keys from one transaction to the next. What is begun meanwhile is done at its end. */
export const withoutForgetting = (work: () => Promise<void>): Promise<void> =>
  navigator.locks.request(LOCK, async () => {
    await allSteps();
    await work().finally(allSteps);
  });

/** Carries out whatever forgetting has been begun. Any context may call it at any time, and may die in the middle. */
export async function finishForgetting(): Promise<void> {
  if (await readMeta("forgetting")) await navigator.locks.request(LOCK, allSteps);
}

export async function forget(target: Target): Promise<void> {
  await beginForgetting(await planForgetting(target), target);
  await finishForgetting();
}

/** Forgets what has outlived the time that the user set, if they set one. It looks at most once a day. */
export async function applyRetention(): Promise<void> {
  const [{ keepsDays }, last] = [await readDataSettings(), await readMeta("retainedAt")];
  const now = Date.now();
  if (keepsDays === undefined || Math.abs(now - (last ?? 0)) < DAY_MS) return;
  // Two looks must agree that an event is too old, so that a clock that is wrong for less than a day takes nothing.
  await forget(olderThan(keepsDays, Math.min(now, last ?? now)));
  await write(() => putMeta("retainedAt", now));
}
