import type { Conversation } from "../../events/conversation";
import type { Container, LoggedEvent } from "../../events/event";
import type { Boundary, Summary } from "../../store/boundaries";
import { db, present } from "../../store/database";
import { LANES } from "../../store/rows";
import type { StateLists } from "../../store/statements";
import type { ThreadLog } from "../thread-log";
import { advance, coveredCount } from "./boundary";
import { summaryOf } from "./summary";
import { namesGivenUp } from "./unstated";

interface Chat {
  container: Container;
  conversation: Conversation;
  boundary?: Boundary;
  /** The messages of the branch in view that should be covered now. */
  covered: LoggedEvent[];
}

async function chatsOf(log: ThreadLog): Promise<Chat[]> {
  const chats = [...log.containers.values()].filter(({ container }) => container.isChat);
  const boundaries = await db.boundaries.bulkGet(chats.map(({ container }) => container.key));
  return chats.map(({ container, conversation }, index) => {
    const [branch, boundary] = [conversation.branch(), boundaries[index]];
    return {
      container,
      conversation,
      boundary,
      covered: branch.slice(0, advance(branch, coveredCount(branch, boundary))),
    };
  });
}

function summariesIn(chats: readonly Chat[], log: ThreadLog, lists: StateLists): Summary[] {
  const [own, givenUp] = [new Set(log.events), namesGivenUp(lists)];
  const summaries = chats.map(({ container, conversation, covered }) => {
    const messages = conversation
      .branch()
      .flatMap((event, place) => (own.has(event) ? [{ event, number: place + 1 }] : []));
    return summaryOf({ container, conversation, messages, count: covered.length }, lists, givenUp);
  });
  return present(summaries).sort((a, b) => b.at - a.at);
}

/** A thread's summary of each of its chats, the latest first. */
export const summariesOf = async (log: ThreadLog, lists: StateLists): Promise<Summary[]> =>
  summariesIn(await chatsOf(log), log, lists);

/** The same, and it moves the chats' boundaries forward where they have grown long. Runs inside `write`. */
export async function compact(thread: string, log: ThreadLog, lists: StateLists): Promise<Summary[]> {
  const chats = await chatsOf(log);
  for (const { container, conversation, boundary, covered } of chats) {
    if (covered.length === (boundary?.last?.number ?? 0) && covered.at(-1)?.key === boundary?.last?.event) continue;
    await keep(container.key, boundary, covered);
    await outdateOthers(thread, affectedBy(boundary, covered) ?? conversation.order);
  }
  return summariesIn(chats, log, lists);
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
