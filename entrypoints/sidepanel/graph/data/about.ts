import { isDated } from "@/lib/events/event";
import { passagesOf } from "@/lib/store/citations";
import { db } from "@/lib/store/database";
import { clip } from "@/lib/text/fold";
import { plain } from "@/lib/text/sentences";
import { MOUNT } from "@/lib/vfs/mount";
import { safeName } from "@/lib/vfs/names";
import { countOf } from "../../crystals/source-count";
import { chatLink, crystalLink, fileLink, threadLink } from "../../route";
import type { GraphNode } from "./graph";

const LONGEST_OPENING = 260;

/** What there is to say about a selected node, beyond its label. */
export interface About {
  /** Opens it in the panel. */
  link?: string;
  text?: string;
  at?: number;
  /** A thread's events, a crystal's sources or an entity's threads. */
  count?: number;
  platforms?: string[];
}

const openingOf = (body: string): string =>
  passagesOf(body)
    .filter(({ text }) => text && !text.startsWith("#"))
    .map(({ text }) => plain(text.replace(/^\s*[-*] /, "")))
    .join("\n");

export async function readAbout(node: GraphNode): Promise<About> {
  if (node.kind === "thread") {
    const { id, title, events, sources, isDated, lastAt } = node.thread;
    const goal = (await db.states.get(id))?.lists.goal[0]?.text;
    const text = goal?.startsWith(title.replace(/…$/, "")) ? undefined : goal;
    return { link: threadLink(id), text, at: isDated ? lastAt : undefined, count: events, platforms: sources };
  }
  if (node.kind === "crystal") {
    const { id, body, at, sources } = node.crystal;
    const platforms = [...new Set(sources.map(({ source }) => source))];
    return {
      link: crystalLink(id),
      text: clip(openingOf(body), LONGEST_OPENING),
      at,
      count: countOf(sources),
      platforms,
    };
  }
  if (node.kind === "entity") {
    const count = await db.threads.where({ keys: node.name }).count();
    return { link: fileLink(`${MOUNT}/entities/${safeName(node.name)}`), count };
  }
  const event = node.kind === "memory" ? await db.events.get(node.memory.event) : undefined;
  const container = event && (await db.containers.get(event.container));
  if (!container) return {};
  const link = chatLink({ source: container.source, container: container.id, id: event.id });
  return { link, text: container.title, at: isDated(event) ? event.at : undefined };
}
