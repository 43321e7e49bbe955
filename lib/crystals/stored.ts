import { groupBy } from "../events/group-by";
import { db } from "../store/database";
import { runsOf } from "../store/key-runs";
import { type Edge, type Memory, memoryPrefix } from "../store/memories";

/** What is read as a whole, and so is known by its title. */
const TITLED = new Set(["article", "video"]);

export const sourceTitle = async (kind: string, container: string): Promise<string | undefined> =>
  TITLED.has(kind) ? (await db.containers.get(container))?.title : undefined;

export const edgesAt = (end: "from" | "to", event: number): Promise<Edge[]> =>
  db.edges
    .where(end)
    .between(memoryPrefix(event), memoryPrefix(event + 1))
    .toArray();

/** By event, in the order of their ids. */
export async function memoriesAt(events: readonly number[]): Promise<Map<number, Memory[]>> {
  const runs = await Promise.all(
    runsOf(events).map(([first, last]) =>
      db.memories
        .where("id")
        .between(memoryPrefix(first), memoryPrefix(last + 1))
        .toArray(),
    ),
  );
  return groupBy(runs.flat(), ({ event }) => event);
}
