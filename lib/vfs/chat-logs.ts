import type { Container, LoggedEvent } from "../events/event";
import { groupBy } from "../events/group-by";
import { db } from "../store/database";

/** In containers. A page of chats is then about 1,500 events. */
const PAGE = 200;
/** The store fetches the next pages while this thread unpacks one. */
const PAGES_AHEAD = 3;

export interface ChatLog {
  container: Container;
  events: LoggedEvent[];
}

export const containersAfter = (key: string, most: number): Promise<Container[]> =>
  db.containers.where("key").above(key).limit(most).toArray();

/** Keys start with the source, so chats mostly follow one another, and each run of them is one request. */
async function logsOf(page: readonly Container[]): Promise<ChatLog[]> {
  const firsts = page.filter(({ isChat }, at) => isChat && !page[at - 1]?.isChat);
  const lasts = page.filter(({ isChat }, at) => isChat && !page[at + 1]?.isChat);
  const runs = await Promise.all(
    firsts.map(({ key }, at) => db.events.where("container").between(key, lasts[at]?.key, true, true).toArray()),
  );
  const logs = groupBy(runs.flat(), ({ container }) => container);
  return page.filter(({ isChat }) => isChat).map((container) => ({ container, events: logs.get(container.key) ?? [] }));
}

/** The chats after a key with their events, in order of key, a page at a time. */
export async function* chatLogsAfter(key: string): AsyncGenerator<ChatLog[]> {
  const ahead: Promise<ChatLog[]>[] = [];
  let page = await containersAfter(key, PAGE);
  for (let last = page.at(-1); last; last = page.at(-1)) {
    const next = containersAfter(last.key, PAGE);
    ahead.push(logsOf(page));
    yield* ahead.splice(0, ahead.length - PAGES_AHEAD);
    page = await next;
  }
  yield* ahead;
}
