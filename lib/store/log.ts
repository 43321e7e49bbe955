import { Conversation } from "../events/conversation";
import { type Container, containerName, type LoggedEvent } from "../events/event";
import { db } from "./database";

/** The container that has, or once had, this id. */
export const findContainer = (source: string, id: string): Promise<Container | undefined> =>
  db.containers.get({ names: containerName(source, id) });

export const eventsIn = (container: string): Promise<LoggedEvent[]> => db.events.where({ container }).toArray();

export const conversationOf = async (container: Container): Promise<Conversation> =>
  new Conversation(await eventsIn(container.key), container);

/** Every source that has events. A container's name starts with its source, so one key is read for each. */
export async function readSources(): Promise<string[]> {
  const sources: string[] = [];
  for (let after = ""; ; ) {
    const [name] = await db.containers.where("names").above(after).limit(1).keys();
    if (name === undefined) return sources;
    const [source] = JSON.parse(String(name)) as [string, string];
    sources.push(source);
    after = `[${JSON.stringify(source)},\uffff`;
  }
}

/** Starts the id of every container of the sample week. */
export const SAMPLE_PREFIX = "sample-";

export async function isSampleStored(): Promise<boolean> {
  const starts = (await readSources()).map((source) => containerName(source, SAMPLE_PREFIX).slice(0, -'"]'.length));
  const named = await Promise.all(starts.map((start) => db.containers.where("names").startsWith(start).toArray()));
  return named.flat().some(({ isSample }) => isSample);
}
