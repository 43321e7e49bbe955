import type { LoggedEvent } from "../../events/event";
import type { Boundary, Summary } from "../../store/boundaries";
import { db, present } from "../../store/database";
import { LANES } from "../../store/rows";
import type { StateLists } from "../../store/statements";
import type { ThreadLog } from "../thread-log";
import { advance, coveredCount } from "./boundary";
import { summaryOf } from "./summary";
import { namesGivenUp } from "./unstated";

/**
 * Moves the boundaries of a thread's chats forward where they have grown long, and gives the thread's summary of each,
 * the latest first. Runs inside `write`.
 */
export async function compact(thread: string, log: ThreadLog, lists: StateLists): Promise<Summary[]> {
  const chats = [...log.containers.values()].filter(({ container }) => container.isChat);
  const boundaries = await db.boundaries.bulkGet(chats.map(({ container }) => container.key));
  const [own, givenUp] = [new Set(log.events), namesGivenUp(lists)];
  const summaries: Summary[] = [];
  for (const [index, { container, conversation }] of chats.entries()) {
    const [branch, boundary] = [conversation.branch(), boundaries[index]];
    const count = advance(branch, coveredCount(branch, boundary));
    const covered = branch.slice(0, count);
    if (count !== (boundary?.last?.number ?? 0) || covered.at(-1)?.key !== boundary?.last?.event) {
      await keep(container.key, boundary, covered);
      await outdateOthers(thread, affectedBy(boundary, covered) ?? conversation.order);
    }
    const messages = branch.flatMap((event, place) => (own.has(event) ? [{ event, number: place + 1 }] : []));
    const summary = summaryOf({ container, conversation, messages, count }, lists, givenUp);
    if (summary) summaries.push(summary);
  }
  return summaries.sort((a, b) => b.at - a.at);
}

async function keep(container: string, before: Boundary | undefined, covered: LoggedEvent[]): Promise<void> {
  const last = covered.at(-1);
  await db.boundaries.put({
    container,
    covered: [...new Set([...(before?.covered ?? []), ...covered.map(({ key }) => key)])],
    ...(last && { last: { event: last.key, number: covered.length } }),
  });
}

/** The newly covered messages, or nothing if the branch or its numbering has changed, which affects them all. */
function affectedBy(before: Boundary | undefined, covered: LoggedEvent[]): LoggedEvent[] | undefined {
  const last = before?.last;
  return last && covered[last.number - 1]?.key === last.event ? covered.slice(last.number) : undefined;
}

/** The other threads of a chat that drifted have no new event, but their summaries follow the same boundary. */
async function outdateOthers(thread: string, events: readonly LoggedEvent[]): Promise<void> {
  const placements = present(await db.placements.bulkGet(events.map(({ key }) => key)));
  const others = new Set(placements.map((placement) => placement.thread));
  others.delete(thread);
  if (!others.size) return;
  const lane = (await db.threads.get(thread))?.staleIn ?? LANES.live;
  await db.threads
    .where("id")
    .anyOf([...others])
    .modify((other) => {
      if (other.staleIn !== LANES.live) other.staleIn = lane;
    });
}
