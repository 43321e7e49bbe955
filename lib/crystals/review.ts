import { redact } from "../events/redact";
import { type Crystal, revised } from "../store/crystals";
import { db, present, write } from "../store/database";
import { Fault } from "../text/fault";
import { typed } from "../threads/corrections/typed";

export const LONGEST_TITLE = 200;
export const LONGEST_BODY = 100_000;

function review(id: string, change: (crystal: Crystal) => Partial<Crystal> | Promise<Partial<Crystal>>): Promise<void> {
  return write(async () => {
    const crystal = await db.crystals.get(id);
    if (!crystal) throw new Fault("crystalGone");
    await db.crystals.put(revised({ ...crystal, ...(await change(crystal)), reviewedAt: Date.now() }));
  });
}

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

function checkShown(crystal: Crystal, revision: number): void {
  if (crystal.revision !== revision) throw new Fault("proposalChanged");
}

/** `revision` is that of the crystal as the user saw it. Accepting confirms it. */
export const acceptProposal = (id: string, revision: number): Promise<void> =>
  review(id, async (crystal) => {
    checkShown(crystal, revision);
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
export const declineProposal = (id: string, revision: number): Promise<void> =>
  review(id, (crystal) => {
    checkShown(crystal, revision);
    return settled(crystal);
  });
