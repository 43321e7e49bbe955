import { Conversation } from "../events/conversation";
import { type Container, containerName, type LoggedEvent } from "../events/event";
import { db } from "./database";
import type { Evidence } from "./rows";

/** The container that has, or once had, this id. */
export const findContainer = (source: string, id: string): Promise<Container | undefined> =>
  db.containers.get({ names: containerName(source, id) });

export const eventsIn = (container: string): Promise<LoggedEvent[]> => db.events.where({ container }).toArray();

export const conversationOf = async (container: Container): Promise<Conversation> =>
  new Conversation(await eventsIn(container.key), container);

export async function findEvent({ source, container, id }: Evidence): Promise<LoggedEvent | undefined> {
  const found = await findContainer(source, container);
  return found && (await eventsIn(found.key)).find((event) => event.id === id || event.aliases.includes(id));
}
