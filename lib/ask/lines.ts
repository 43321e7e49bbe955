import { isDated } from "../events/event";
import { groupBy } from "../events/group-by";
import type { Thread } from "../store/rows";
import { STATE_LISTS, type StateList } from "../store/statements";
import { clip, oneLine } from "../text/fold";
import { sentences } from "../text/sentences";
import { pathOfEvent } from "../vfs/containers";
import { MOUNT } from "../vfs/mount";
import type { Located, Records } from "../vfs/records";
import type { Line, Part } from "./answer";
import { localDate } from "./span";
import { BOUNDS } from "./weights";

/** A line before it is cited, which is slow in a long chat and so is left until it has been chosen. */
export interface Draft extends Pick<Line, "kind" | "by" | "text" | "isSuperseded"> {
  from?: Located;
}

export const threadOf = ({ event, opened }: Located): string | undefined => opened.threads.get(event.key);

/** A thread's events in its latest containers, oldest first. */
export async function eventsOf(records: Records, thread: Thread): Promise<Located[]> {
  const containers = (await records.containersOfThread(thread.id)).slice(-BOUNDS.containersOfThread);
  const all = await Promise.all(containers.map((container) => records.open(container)));
  return all
    .flatMap((opened) => opened.conversation.order.map((event) => ({ event, opened })))
    .filter((located) => threadOf(located) === thread.id)
    .sort((a, b) => a.event.at - b.event.at);
}

/** Each statement of a thread, with the latest of these events that is evidence for it. */
export async function statementsOf(
  records: Records,
  thread: Thread,
  events: Located[],
): Promise<(Draft & { kind: StateList })[]> {
  const lists = (await records.state(thread.id))?.lists;
  const byId = groupBy(events, ({ event }) => event.id);
  return STATE_LISTS.flatMap((kind) =>
    (lists?.[kind] ?? []).map(({ text, by, evidence }) => {
      const cited = evidence.flatMap(({ source, container, id }) =>
        (byId.get(id) ?? []).filter(
          ({ opened }) => opened.container.source === source && opened.container.id === container,
        ),
      );
      return { kind, by, text, from: cited.find(({ event }) => event.actor === by) ?? cited[0] };
    }),
  );
}

/** An event's prose, in runs of whole sentences that are short enough to show. */
export function passagesOf(from: Located): Draft[] {
  const runs: { text: string; line: number }[] = [];
  for (const { text, line } of sentences(from.event.text.slice(0, BOUNDS.charactersOfEvent))) {
    const last = runs.at(-1);
    if (last?.line === line && last.text.length + text.length < BOUNDS.passage) last.text += ` ${text}`;
    else runs.push({ text, line });
  }
  return runs.map(({ text }) => ({ kind: "said", by: from.event.actor, text, from }));
}

export function partOf({ id, title }: Thread, drafts: readonly Draft[]): Part {
  const path = `${MOUNT}/threads/${id}`;
  const cite = ({ kind, by, text, isSuperseded, from }: Draft): Line => {
    const line = { kind, by, text: clip(oneLine(text), BOUNDS.passage), isSuperseded };
    if (!from) return { ...line, path: `${path}/state.md` };
    const { container, conversation } = from.opened;
    return {
      ...line,
      path: `${MOUNT}/${pathOfEvent(from.opened, from.event)}`,
      evidence: { source: container.source, container: container.id, id: from.event.id },
      date: isDated(from.event) ? localDate(from.event.at) : undefined,
      isAbandoned: (container.isChat && !conversation.branch().includes(from.event)) || undefined,
    };
  };
  return { thread: { id, title: oneLine(title), path }, lines: drafts.map(cite) };
}
