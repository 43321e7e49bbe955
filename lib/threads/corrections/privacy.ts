import { db, present } from "../../store/database";
import type { ThreadLog } from "../thread-log";
import { readMarks } from "./marks";

/** Which of these events are in a private thread other than the log's, or will be once they are placed again. */
export async function privateElsewhere(log: ThreadLog, events: number[]): Promise<Set<number>> {
  const own = new Set(log.events.map((event) => event.key));
  const others = [...new Set(events)].filter((event) => !own.has(event));
  const [placements, jobs] = [await db.placements.bulkGet(others), await db.jobs.bulkGet(others)];
  const threads = others.map((_, index) => placements[index]?.thread ?? jobs[index]?.formerThread);
  const hidden = new Set<string | undefined>();
  for (const thread of new Set(present(threads))) if ((await readMarks(thread))?.isPrivate) hidden.add(thread);
  return new Set(others.filter((_, index) => hidden.has(threads[index])));
}

/** A chat's title tells how it began, so a thread that a private chat drifted into does not get it. */
export async function withoutPrivateTitles(log: ThreadLog): Promise<ThreadLog> {
  const homes = [...log.containers];
  const hidden = await privateElsewhere(log, present(homes.map(([, home]) => home.conversation.order[0]?.key)));
  const containers = homes.map(([key, { container, conversation }]) => {
    const isHidden = hidden.has(conversation.order[0]?.key ?? -1);
    return [key, { conversation, container: isHidden ? { ...container, title: undefined } : container }] as const;
  });
  return { ...log, containers: new Map(containers) };
}
