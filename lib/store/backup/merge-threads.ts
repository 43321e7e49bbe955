import { groupBy } from "../../events/group-by";
import { putGrant, readGrants } from "../access";
import { correctionsOf } from "../anchors";
import { type Correction, isOfThread } from "../corrections";
import { db, present } from "../database";
import { requeueThreads } from "../jobs";
import { getRuns } from "../key-runs";
import { LANES } from "../rows";
import type { Manifest, Saved } from "./format";
import type { Landed } from "./merge-log";

const endsPrivate = (corrections: readonly Correction[]): boolean =>
  corrections.findLast((one) => one.kind === "private")?.isPrivate === true;

const isPrivateHere = async (thread: string | undefined): Promise<boolean> =>
  thread !== undefined && endsPrivate(await correctionsOf(thread));

/** The thread that each event is in, or waits to go back to. */
export async function homesOf(events: number[]): Promise<Map<number, string | undefined>> {
  const [placements, jobs] = await Promise.all([getRuns(db.placements, events), getRuns(db.jobs, events)]);
  return new Map(events.map((event, at) => [event, placements[at]?.thread ?? jobs[at]?.formerThread]));
}

export async function privateAmong(threads: Iterable<string | undefined>): Promise<Set<string | undefined>> {
  const distinct = [...new Set(threads)];
  const found = await Promise.all(distinct.map(isPrivateHere));
  return new Set(distinct.filter((_, at) => found[at]));
}

/** Queues events to be placed in these threads, and the threads that they leave or join to be rebuilt. */
export async function sendTo(targets: Map<number, string>, alsoRebuilt: string[] = []): Promise<void> {
  const events = [...targets.keys()];
  const left = present(await getRuns(db.placements, events)).map(({ thread }) => thread);
  await requeueThreads([...new Set([...left, ...targets.values(), ...alsoRebuilt])], LANES.history);
  const strays = present(await getRuns(db.jobs, events)).filter((job) => job.formerThread !== targets.get(job.event));
  await db.jobs.bulkPut(strays.map((job) => ({ ...job, formerThread: targets.get(job.event), formerWhy: undefined })));
}

/** A thread has another id on each machine. A level that was chosen here holds. */
async function closeToModels(ids: string[]): Promise<void> {
  const { threads } = await readGrants();
  const unset = [...new Set(ids)].filter((id) => !Object.hasOwn(threads, id));
  if (unset.length) await putGrant("threads", unset, "none");
}

/** Gives restored events their threads. */
export class ThreadMerger {
  /** For each thread that the backup has corrections of, whether it is private there. */
  readonly #corrected: Map<string, boolean>;

  constructor(
    corrections: readonly Correction[],
    private readonly manifest: Manifest,
  ) {
    const byThread = groupBy(corrections.filter(isOfThread), ({ thread }) => thread);
    this.#corrected = new Map([...byThread].map(([thread, own]) => [thread, endsPrivate(own)]));
  }

  /** For one container. Runs in the `write` that stores its events, so that none is ever here without its privacy. */
  async place(landed: Landed[]): Promise<void> {
    const homes = await homesOf(landed.flatMap(({ key, isNew }) => (isNew ? [] : [key])));
    const hidden = await privateAmong(homes.values());
    for (const [thread, own] of groupBy(landed, ({ saved }) => saved.thread)) {
      if (thread === undefined) continue;
      const here = present(own.map(({ key }) => homes.get(key)));
      const fresh = own.filter(({ isNew }) => isNew);
      const target =
        here.findLast((home) => hidden.has(home)) ??
        (this.#corrected.has(thread)
          ? thread
          : (here.at(-1) ?? (await db.threadAliases.get(thread))?.thread ?? thread));
      const jobs = await getRuns(
        db.jobs,
        fresh.map(({ key }) => key),
      );
      await db.jobs.bulkPut(
        fresh.flatMap(({ saved: { why } }, at) => {
          const job = jobs[at];
          return job ? [{ ...job, formerThread: target, ...(why && { formerWhy: why, isHeld: true as const }) }] : [];
        }),
      );
      if (this.manifest.settings.noAccess.threads.includes(thread)) await closeToModels([target, ...here]);
      if (!this.#corrected.get(thread)) continue;
      const isMarked = await isPrivateHere(target);
      const exposed = own.filter(({ key, isNew }) => (isNew ? !isMarked : !hidden.has(homes.get(key))));
      if (exposed.length)
        await this.hide(
          exposed.map(({ key }) => key),
          target,
        );
    }
  }

  private async hide(events: number[], thread: string): Promise<void> {
    await db.corrections.add({ kind: "private", isPrivate: true, thread, events, at: this.manifest.createdAt });
    await sendTo(new Map(events.map((event) => [event, thread])));
  }
}

/** An id that means something here keeps its meaning. `live` are the backup's own threads. Runs inside `write`. */
export async function mergeAlias({ id, thread }: Saved<"aliases">, live: ReadonlySet<string>): Promise<void> {
  if (live.has(id) || !live.has(thread)) return;
  const [own, alias, heir] = await Promise.all([
    db.threads.get(id),
    db.threadAliases.get(id),
    db.threadAliases.get(thread),
  ]);
  if (own || alias || heir?.thread === id || (await isPrivateHere(id))) return;
  await db.threadAliases.where({ thread: id }).modify({ thread: heir?.thread ?? thread });
  await db.threadAliases.add({ id, thread: heir?.thread ?? thread });
}
