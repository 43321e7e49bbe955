import { containerName } from "../../events/event";
import { groupBy } from "../../events/group-by";
import { db, hasAny } from "../../store/database";
import { STAGES } from "../../store/formation";
import { getRuns, runsOf } from "../../store/key-runs";
import { eventsIn } from "../../store/log";
import { hash } from "../../text/hash";
import { queue } from "../queue";
import { type Settled, settledIn } from "./decisions";

const MOST_HELD = 2000;

/** What an event's memories depend on in its thread. */
export interface Setting {
  circle: string;
  /** By the key of the event in which each was settled. */
  settled: Map<number | undefined, Settled[]>;
  basisOf(event: number, hasMeaning: boolean): string;
}

/** Evidence names an event as its site does. */
async function keysOfEvidence(settled: readonly Settled[]): Promise<Map<Settled, number | undefined>> {
  const keys = new Map<Settled, number | undefined>();
  const byContainer = groupBy(settled, ({ evidence: [first] }) =>
    containerName(first?.source ?? "", first?.container ?? ""),
  );
  for (const [names, statements] of byContainer) {
    const container = await db.containers.get({ names });
    const events = container ? await eventsIn(container.key) : [];
    const byId = groupBy(events, ({ id }): string | undefined => id);
    for (const one of statements) keys.set(one, byId.get(one.evidence[0]?.id)?.[0]?.key);
  }
  return keys;
}

async function settingOf(id: string): Promise<Setting | undefined> {
  const [thread, state] = await Promise.all([db.threads.get(id), db.states.get(id)]);
  if (!thread) return undefined;
  const circle = thread.isPrivate ? `private ${id}` : thread.isSample ? "sample" : "";
  const keys = await keysOfEvidence(settledIn(state?.lists));
  const settled = groupBy(keys.keys(), (one) => keys.get(one));
  const hashOf = (hasMeaning: boolean, own: readonly Settled[] = []): string =>
    hash([id, circle, Number(hasMeaning), ...own.flatMap(({ list, text }) => [list, text])]);
  const plain = { meant: hashOf(true), unmeant: hashOf(false) };
  const basisOf = (event: number, hasMeaning: boolean): string =>
    settled.has(event) ? hashOf(hasMeaning, settled.get(event)) : plain[hasMeaning ? "meant" : "unmeant"];
  return { circle, settled, basisOf };
}

/** The settings that a run has read, by thread. One holds until its thread is surveyed. */
export class Settings {
  private readonly held = new Map<string, Setting | undefined>();

  async of(thread: string): Promise<Setting | undefined> {
    if (this.held.size > MOST_HELD) this.held.clear();
    if (!this.held.has(thread)) this.held.set(thread, await settingOf(thread));
    return this.held.get(thread);
  }

  drop(thread: string): void {
    this.held.delete(thread);
  }
}

async function withMeanings(events: readonly number[]): Promise<Set<number>> {
  const runs = (await hasAny(db.meanings)) ? runsOf(events) : [];
  const keys = runs.map(([first, last]) => db.meanings.where("event").between(first, last, true, true).primaryKeys());
  return new Set((await Promise.all(keys)).flat());
}

/** Queues those of a thread's events that are new, or whose setting has changed. Runs inside `write`. */
export async function survey(thread: string, settings: Settings): Promise<void> {
  settings.drop(thread);
  const events = await db.placements.where({ thread }).primaryKeys();
  // A first import is surveyed whole before anything is distilled.
  const done = (await hasAny(db.distillations)) ? await getRuns(db.distillations, events) : [];
  const [setting, meant] = done.some(Boolean) ? await Promise.all([settings.of(thread), withMeanings(events)]) : [];
  await queue(
    STAGES.distil,
    events.filter((event, at) => !setting || done[at]?.basis !== setting.basisOf(event, meant?.has(event) === true)),
  );
}
