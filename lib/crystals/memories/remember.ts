import type { LoggedEvent } from "../../events/event";
import { LEAST_SOURCES } from "../../store/crystals";
import { db } from "../../store/database";
import { type Distillation, STAGES } from "../../store/formation";
import { eventOfMemory, type Memory, memoryPrefix } from "../../store/memories";
import { hash } from "../../text/hash";
import { subjectOf } from "../../threads/state/subject";
import { teaches } from "../cluster";
import { LIMITS } from "../limits";
import { retype } from "../model/offer";
import { crystalsOf, queue, queueRechecks } from "../queue";
import { edgesAt, type Shelf, titleOf } from "../shelf";
import { doubtChanged } from "../staleness/changed-source";
import { highest, topicOf } from "../topic";
import { candidatesFor } from "./candidates";
import { decisionsIn } from "./decisions";
import { distil } from "./distil";
import { edgesOf } from "./edges";
import { makeKin } from "./kin";
import { type Setting, type Settings, settingOf } from "./setting";
import { reweigh, weighed } from "./weigh";

const parentKey = ({ parent, key }: LoggedEvent): number => (typeof parent === "number" ? parent : key - 1);

async function parentOf(event: LoggedEvent): Promise<LoggedEvent | undefined> {
  const parent = event.kind === "message" ? await db.events.get(parentKey(event)) : undefined;
  return parent?.container === event.container ? parent : undefined;
}

async function memoriesOf(event: LoggedEvent, setting: Setting, { rarity, isRepeated }: Shelf): Promise<Memory[]> {
  const { key, container, source, at, actor } = event;
  const settled = setting.settled.get(key) ?? [];
  const found = distil(event, settled.length ? decisionsIn(event, settled, await parentOf(event)) : []);
  const named = [...subjectOf((await titleOf(event.kind, container)) ?? "")];
  const topic = topicOf(
    found.map(({ text }) => text),
    rarity,
    named,
  );
  return found.map((one, place) => {
    const terms = [...new Set([...subjectOf(one.text), ...(place ? [] : named)])];
    const ranked = highest(terms, (term) => topic.get(term) ?? 0);
    // The rarest words may never come up again, and would crowd out the subject that other events have named.
    const keys = [...new Set([ranked, ranked.filter(isRepeated)].flatMap((all) => all.slice(0, LIMITS.keysPerMemory)))];
    // Whatever a decision names may be what the user gives up later.
    if (one.stance === "decision")
      keys.push(...ranked.filter((term) => !keys.includes(term)).slice(0, LIMITS.keysPerMemory));
    const id = `${memoryPrefix(key)}${place.toString(36)}${hash([one.text], 5)}`;
    return weighed({ ...one, id, event: key, container, source, at, by: actor, keys, confidence: 0 }, [], []);
  });
}

async function followsPacket(event: LoggedEvent): Promise<boolean> {
  if (event.kind !== "message") return false;
  if (event.carried) return true;
  const [parent, row] = await Promise.all([parentOf(event), db.distillations.get(parentKey(event))]);
  return parent !== undefined && Boolean(parent.carried || row?.followsPacket);
}

/** Finds an event's edges afresh, and queues what they may change. */
async function link(row: Distillation, isNew: boolean, shelf: Shelf): Promise<void> {
  const { event, kin } = row;
  const former = isNew ? [] : [...(await edgesAt("from", event)), ...(await edgesAt("to", event))];
  await db.edges.bulkDelete(former.map(({ from, to }) => [from, to]));
  const [source] = await shelf.sources([event]);
  const candidates = source ? await shelf.sources([...(await candidatesFor(source, shelf.isRepeated)), ...kin]) : [];
  const edges = source ? edgesOf(source, candidates, kin, shelf.rarity) : [];
  await db.edges.bulkPut(edges);
  if (former.length) await retype((await db.writings.where({ cites: event }).toArray()).flatMap((one) => one.retyped));

  const ends = new Set(edges.flatMap(({ from, to }) => [eventOfMemory(from), eventOfMemory(to)]));
  if (ends.size) await makeKin(event, [...ends]);
  const judged = [...former, ...edges].filter(({ type }) => type !== "enriches").map(({ to }) => eventOfMemory(to));
  const crystals = await crystalsOf([event, ...ends, ...kin]);
  const isWeighed = isNew && !crystals.some(({ events }) => events.includes(event));
  await reweigh(isWeighed ? judged : [event, ...judged]);
  await queueRechecks(crystals);
  const linked = new Set(candidates.filter((other) => ends.has(other.event)).map(({ container }) => container));
  if (!source) return;
  linked.delete(source.container);
  if (linked.size >= (teaches(source) ? 1 : LEAST_SOURCES - 1)) await queue(STAGES.form, [event]);
}

/** Stores the memories of an event and their edges, in place of any that it had. Runs inside `write`. */
export async function remember(key: number, shelf: Shelf, settings: Settings): Promise<void> {
  const [event, placement, before, meaning] = await Promise.all([
    db.events.get(key),
    db.placements.get(key),
    db.distillations.get(key),
    db.meanings.get(key),
  ]);
  if (!event || !placement) return;
  const { thread } = placement;
  if (!settings.has(thread)) settings.set(thread, await settingOf(thread));
  const setting = settings.get(thread);
  if (!setting) return;

  const memories = await memoriesOf(event, setting, shelf);
  const former = before ? await db.memories.where({ event: key }).toArray() : [];
  await db.memories.bulkDelete(former.map(({ id }) => id));
  await db.memories.bulkPut(memories);
  const row: Distillation = {
    event: key,
    kind: event.kind,
    basis: setting.basisOf(key, meaning !== undefined),
    circle: setting.circle,
    kin: before?.kin ?? [],
    ...(memories.length > 0 && { knownIn: thread }),
    ...((await followsPacket(event)) && { followsPacket: true }),
  };
  await db.distillations.put(row);
  shelf.drop(key);
  if (before) await doubtChanged(key, former, memories);
  if (before || memories.length) await link(row, !before, shelf);
}
