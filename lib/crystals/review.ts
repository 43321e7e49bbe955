import { redact } from "../events/redact";
import { type Crystal, revised } from "../store/crystals";
import { db, present, readMeta, write } from "../store/database";
import type { Formed } from "../store/formation";
import { Fault } from "../text/fault";
import { typed } from "../threads/corrections/typed";
import { reweigh } from "./memories/weigh";
import { queueRechecks } from "./queue";

export const LONGEST_TITLE = 200;
export const LONGEST_BODY = 100_000;

type Change = (crystal: Crystal) => Partial<Crystal> | Promise<Partial<Crystal>>;

async function crystalToReview(id: string): Promise<Formed> {
  const crystal = await db.crystals.get(id);
  if (!crystal) throw new Fault("crystalGone");
  return crystal;
}

async function putReviewed(crystal: Crystal, change: Change): Promise<void> {
  await db.crystals.put(revised({ ...crystal, ...(await change(crystal)), reviewedAt: Date.now() }));
}

const review = (id: string, change: Change): Promise<void> =>
  write(async () => putReviewed(await crystalToReview(id), change));

export const confirmCrystal = (id: string): Promise<void> => review(id, () => ({ status: "confirmed" }));

export const dismissCrystal = (id: string): Promise<void> =>
  review(id, ({ status, statusBefore }) => ({
    status: "dismissed",
    statusBefore: status === "dismissed" ? statusBefore : status,
  }));

/** Takes back a dismissal, or else a confirmation. */
export const reopenCrystal = (id: string): Promise<void> =>
  review(id, ({ status, statusBefore = "unreviewed" }) => ({
    status: status === "dismissed" ? statusBefore : "unreviewed",
  }));

/** An edit confirms the crystal. */
export async function editCrystal(id: string, edit: { title?: string; body?: string }): Promise<void> {
  const title = edit.title === undefined ? undefined : typed(edit.title, LONGEST_TITLE);
  const body = edit.body === undefined ? undefined : redact(edit.body).trim();
  if (title === "" || body === "") throw new Fault("crystalEmpty");
  if (body && body.length > LONGEST_BODY) throw new Fault("tooLong", { values: [LONGEST_BODY] });
  await review(id, (crystal) => ({
    title: title ?? crystal.title,
    body: body ?? crystal.body,
    status: "confirmed",
    isEdited: true,
    ...(title !== undefined && { isTitled: true }),
  }));
}

const settled = ({ answered, doubts, proposal }: Crystal): Partial<Crystal> => ({
  doubts: [],
  proposal: undefined,
  answered: [
    ...new Set([...answered, ...present([...doubts, ...(proposal?.sources ?? [])].map(({ event }) => event))]),
  ],
});

/** What `undoAnswer` needs to take an answer back. */
export interface Answered {
  before: Formed;
  forgottenAt: number | undefined;
}

/** `revision` is that of the crystal as the user saw it. */
function answer(id: string, revision: number, change: Change): Promise<Answered> {
  return write(async () => {
    const before = await crystalToReview(id);
    if (before.revision !== revision) throw new Fault("proposalChanged");
    await putReviewed(before, change);
    return { before, forgottenAt: await readMeta("forgottenAt") };
  });
}

/** Accepting confirms the crystal. */
export const acceptProposal = (id: string, revision: number): Promise<Answered> =>
  answer(id, revision, async (crystal) => {
    if (!crystal.proposal) throw new Fault("proposalChanged");
    const { title, body, sources, model } = crystal.proposal;
    const events = present(await db.events.bulkGet(sources.map(({ event }) => event)));
    return {
      ...settled(crystal),
      title: crystal.isTitled ? crystal.title : title,
      body,
      sources,
      model,
      status: "confirmed",
      isEdited: crystal.isTitled,
      at: Math.max(crystal.at, ...events.map(({ at }) => at)),
    };
  });

/** Keeps the crystal as it is, and clears its stale flag. */
export const declineProposal = (id: string, revision: number): Promise<Answered> => answer(id, revision, settled);

/** Puts the crystal back as it was, with its doubts and its proposal. */
export function undoAnswer({ before, forgottenAt }: Answered): Promise<void> {
  return write(async () => {
    const now = await crystalToReview(before.id);
    // Forgetting has no way to reach the copy in hand, whose text may quote what went.
    if (now.revision !== before.revision + 1 || (await readMeta("forgottenAt")) !== forgottenAt)
      throw new Fault("answerOvertaken");
    const restored = revised({ ...before, revision: now.revision });
    await db.crystals.put(restored);
    await reweigh([...now.events, ...restored.events]);
    await queueRechecks([restored]);
  });
}
