import { containerName } from "../../events/event";
import { groupBy } from "../../events/group-by";
import { db, present } from "../../store/database";
import { STAGES } from "../../store/formation";
import { eventsIn } from "../../store/log";
import { hash } from "../../text/hash";
import { queue } from "../queue";
import { type Settled, settledIn } from "./decisions";

/** What an event's memories depend on in its thread. */
export interface Setting {
  circle: string;
  /** By the key of the event in which each was settled. */
  settled: Map<number | undefined, Settled[]>;
  basisOf(event: number, hasMeaning: boolean): string;
}

/** Those that one transaction has read, by thread. */
export type Settings = Map<string, Setting | undefined>;

/** Evidence names an event as its site does. */
async function keysOfEvidence(settled: readonly Settled[]): Promise<Map<Settled, number | undefined>> {
  const keys = new Map<Settled, number | undefined>();
  const byContainer = groupBy(settled, ({ evidence: [first] }) =>
    containerName(first?.source ?? "", first?.container ?? ""),
  );
  for (const [names, statements] of byContainer) {
    const container = await db.containers.get({ names });
    const events = container ? await eventsIn(container.key) : [];
    for (const one of statements) keys.set(one, events.find(({ id }) => id === one.evidence[0]?.id)?.key);
  }
  return keys;
}

export async function settingOf(id: string): Promise<Setting | undefined> {
  const [thread, state] = await Promise.all([db.threads.get(id), db.states.get(id)]);
  if (!thread) return undefined;
  const circle = thread.isPrivate ? `private ${id}` : thread.isSample ? "sample" : "";
  const keys = await keysOfEvidence(settledIn(state?.lists));
  const settled = groupBy(keys.keys(), (one) => keys.get(one));
  const basisOf = (event: number, hasMeaning: boolean): string =>
    hash([id, circle, Number(hasMeaning), ...(settled.get(event) ?? []).flatMap(({ list, text }) => [list, text])]);
  return { circle, settled, basisOf };
}

/** Queues those of a thread's events that are new, or whose setting has changed. Runs inside `write`. */
export async function survey(thread: string): Promise<void> {
  const setting = await settingOf(thread);
  if (!setting) return;
  const events = await db.placements.where({ thread }).primaryKeys();
  const done = await db.distillations.bulkGet(events);
  const hasMeanings = (await db.meanings.limit(1).count()) > 0;
  const meant = new Set(hasMeanings ? present(await db.meanings.bulkGet(events)).map(({ event }) => event) : []);
  await queue(
    STAGES.distil,
    events.filter((event, at) => done[at]?.basis !== setting.basisOf(event, meant.has(event))),
  );
}
