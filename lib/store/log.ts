import { Conversation } from "../events/conversation";
import { type Container, containerName, type LoggedEvent } from "../events/event";
import { db } from "./database";

/** The container that has, or once had, this id. */
export const findContainer = (source: string, id: string): Promise<Container | undefined> =>
  db.containers.get({ names: containerName(source, id) });

export const eventsIn = (container: string): Promise<LoggedEvent[]> => db.events.where({ container }).toArray();

export const conversationOf = async (container: Container): Promise<Conversation> =>
  new Conversation(await eventsIn(container.key), container);
