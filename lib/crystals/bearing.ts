import type { Crystal } from "../store/crystals";
import { db, present } from "../store/database";
import type { Thread } from "../store/rows";
import { isCommon, terms } from "../text/words";
import { weightOf } from "../threads/profiles/thread-profile";

const MOST = 3;
/** A crystal with no source in a thread bears on it if so much of its title is words that the thread uses more than once. */
const SUBJECT = { share: 0.75, leastTerms: 2, leastWeight: 1.2 };

function isOnSubject({ title }: Crystal, { profile }: Thread): boolean {
  const topic = [...new Set(terms(title))].filter((term) => !isCommon(term));
  const held = topic.filter((term) => weightOf(profile, term) >= SUBJECT.leastWeight).length;
  return held >= SUBJECT.leastTerms && held >= SUBJECT.share * topic.length;
}

/**
 * Those of `crystals` that belong in a thread's packet, the closest first: confirmed, not contradicted since, and with
 * nothing from another thread that is private, or from the sample.
 */
export async function bearingOn(thread: Thread, crystals: readonly Crystal[]): Promise<Crystal[]> {
  const sound = crystals.filter(
    ({ status, doubts }) =>
      status === "confirmed" && !doubts.some(({ kind }) => kind === "challenged" || kind === "replaced"),
  );
  const events = new Set(sound.length ? await db.placements.where({ thread: thread.id }).primaryKeys() : []);
  const near = sound.filter((one) => one.sources.some(({ event }) => events.has(event)) || isOnSubject(one, thread));
  const placed = await Promise.all(
    near.map(async (crystal) => {
      const homes = present(await db.placements.bulkGet(crystal.sources.map(({ event }) => event))).map(
        (one) => one.thread,
      );
      return { crystal, homes, own: homes.filter((home) => home === thread.id).length };
    }),
  );
  const close = placed
    .filter(({ crystal, homes }) => homes.length === crystal.sources.length)
    .sort((a, b) => b.own - a.own || b.crystal.at - a.crystal.at);
  const shared: Crystal[] = [];
  for (const { crystal, homes } of close) {
    const others = await db.threads.bulkGet([...new Set(homes)].filter((home) => home !== thread.id));
    if (
      others.every((other) => other && !other.isPrivate && other.isSample === thread.isSample) &&
      shared.push(crystal) === MOST
    )
      break;
  }
  return shared;
}
