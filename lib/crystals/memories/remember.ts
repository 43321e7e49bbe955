import { db } from "../../store/database";
import type { Distillation } from "../../store/formation";
import { type Memory, memoryPrefix } from "../../store/memories";
import { hash } from "../../text/hash";
import { subjectOf } from "../../threads/state/subject";
import { LIMITS } from "../limits";
import type { Shelf } from "../shelf";
import { doubtChanged } from "../staleness/changed-source";
import { memoriesAt, sourceTitle } from "../stored";
import { highest, topicOf } from "../topic";
import { decisionsIn } from "./decisions";
import { distil } from "./distil";
import type { Entry } from "./entries";
import { type Linked, link } from "./link";
import type { Setting } from "./setting";
import { weighed } from "./weigh";

function memoriesOf(
  { event, parent }: Entry,
  title: string,
  setting: Setting,
  { rarity, isRepeated }: Shelf,
): Memory[] {
  const { key, container, source, at, actor } = event;
  const settled = setting.settled.get(key);
  const found = distil(event, settled ? decisionsIn(event, settled, parent) : []);
  const named = [...subjectOf(title)];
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

async function followsPacket({ event, parent }: Entry, { draft }: Shelf): Promise<boolean> {
  if (event.kind === "message" && (event.carried || parent?.carried)) return true;
  const [row] = await draft.distillations(parent ? [parent.key] : []);
  return row?.followsPacket === true;
}

/** Deletes those of an event's stored memories that it no longer has. Gives those that it had, and the new ones. */
async function sift(event: number, memories: Memory[], shelf: Shelf): Promise<[former: Memory[], added: Memory[]]> {
  const former = (await memoriesAt([event])).get(event) ?? [];
  const contentOf = (memory: Memory): string => JSON.stringify(weighed(memory, [], []));
  const [had, has] = [new Set(former.map(contentOf)), new Set(memories.map(contentOf))];
  const lost = former.filter((memory) => !has.has(contentOf(memory)));
  await db.memories.bulkDelete(lost.map(({ id }) => id));
  shelf.catalogue.remove(lost);
  return [former, memories.filter((memory) => !had.has(contentOf(memory)))];
}

/** Drafts the memories of an event and their edges, in place of any that it had. Runs inside `write`. */
export async function remember(entry: Entry, setting: Setting, shelf: Shelf): Promise<Linked | undefined> {
  const { event, thread, vector } = entry;
  const { key } = event;
  const { draft, catalogue } = shelf;
  const isNew = !(await draft.distillations([key]))[0];
  // Earlier jobs of this step may have given it edges and kin.
  if (!isNew) await draft.save();
  const [before] = await draft.distillations([key]);

  const title = await sourceTitle(event.kind, event.container);
  // As the store lists them.
  const memories = memoriesOf(entry, title ?? "", setting, shelf).sort((a, b) => (a.id < b.id ? -1 : 1));
  const [former, added] = isNew ? [[], memories] : await sift(key, memories, shelf);
  const row: Distillation = {
    event: key,
    kind: event.kind,
    basis: setting.basisOf(key, vector !== undefined),
    circle: setting.circle,
    kin: before?.kin ?? [],
    ...(memories.length > 0 && { knownIn: thread }),
    ...((await followsPacket(entry, shelf)) && { followsPacket: true }),
  };
  await catalogue.move(key, before?.knownIn, row.knownIn);
  catalogue.add(added);
  draft.memories.push(...added);
  draft.put(row);
  const source = shelf.hold(row, memories, { title, vector });
  await doubtChanged(key, former, memories, draft);
  return source || !isNew ? link(row, source, isNew, shelf) : undefined;
}
