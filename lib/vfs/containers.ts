import type { Container, LoggedEvent } from "../events/event";
import { groupBy } from "../events/group-by";
import { isoTime } from "../events/listing";
import { messageNumber } from "../packet/summary-text";
import { metadataFiles } from "./metadata";
import { MOUNT } from "./mount";
import { safeName } from "./names";
import { type Entries, type FolderNode, file, folder, json } from "./node";
import { listedIn, type Opened, type Records } from "./records";
import { summaryMarkdown } from "./summary";

/** From the root of the tree. */
export const pathOf = (container: Container): string =>
  container.isChat ? `chats/${container.key}` : `activity/${safeName(container.source)}/${container.key}`;

const messageName = (event: LoggedEvent, index: number): string =>
  `${messageNumber(index + 1)}-${event.actor}-${safeName(event.id)}`;

/** The Markdown file that holds an event, from the root of the tree. */
export function pathOfEvent({ container, conversation }: Opened, event: LoggedEvent): string {
  if (!container.isChat) return `${pathOf(container)}/content.md`;
  const index = conversation.branch().indexOf(event);
  if (index >= 0) return `${pathOf(container)}/content-md/${messageName(event, index)}.md`;
  return `${pathOf(container)}/branches/leaves-md/${safeName(conversation.branch(event).at(-1)?.id ?? "")}.md`;
}

function transcript(events: readonly LoggedEvent[]): string {
  const heading = ({ actor, kind, at, timing }: LoggedEvent): string =>
    `## ${actor}${kind === "message" ? "" : `, ${safeName(kind)}`}, ${timing === "unknown" ? "time unknown" : isoTime(at)}`;
  return events
    .map(
      (event) =>
        `${heading(event)}\n\n${event.text}\n${event.object ? `\nWhole: ${MOUNT}/binary-objects/by-id/${event.object}/data\n` : ""}`,
    )
    .join("\n");
}

function metadata({ container, conversation, threads }: Opened): Entries {
  const { order } = conversation;
  const [firstAt, lastAt] = [order[0]?.at ?? 0, order.at(-1)?.at ?? 0];
  return metadataFiles(
    () => ({
      title: container.title,
      id: container.key,
      source: container.source,
      container: container.id,
      url: container.url,
      firstAt: isoTime(firstAt),
      lastAt: isoTime(lastAt),
      events: order.length,
      ...(container.isChat && {
        messages: conversation.branch().length,
        branches: conversation.leaves().length,
        partial: conversation.isPartial(),
      }),
      threads: [...new Set(threads.values())],
    }),
    lastAt,
  );
}

function chatEntries(records: Records, opened: Opened): Entries {
  const { conversation } = opened;
  const messages = (extension: string, write: (event: LoggedEvent) => string): FolderNode =>
    folder(() =>
      conversation
        .branch()
        .map((event, index) => [`${messageName(event, index)}.${extension}`, file(() => write(event), event.at)]),
    );
  const leaves = (extension: string, write: (branch: LoggedEvent[]) => string): FolderNode =>
    folder(() =>
      conversation
        .leaves()
        .map((leaf) => [`${safeName(leaf.id)}.${extension}`, file(() => write(conversation.branch(leaf)), leaf.at)]),
    );
  const branches = folder(() => [
    ["leaves-json", leaves("json", (branch) => json(branch.map((event) => listedIn(opened, event))))],
    ["leaves-md", leaves("md", transcript)],
  ]);
  return [
    ...metadata(opened),
    ["summary.md", file(() => summaryMarkdown(records, opened), conversation.order.at(-1)?.at)],
    ["content-json", messages("json", (event) => json(listedIn(opened, event)))],
    ["content-md", messages("md", (event) => `${event.text}\n`)],
    ["branches", branches],
  ];
}

function containerFolder(records: Records, container: Container): FolderNode {
  return folder(async () => {
    const opened = await records.open(container);
    const { order } = opened.conversation;
    return container.isChat
      ? chatEntries(records, opened)
      : [...metadata(opened), ["content.md", file(() => transcript(order), order.at(-1)?.at)]];
  });
}

export const chatsFolder = (records: Records): FolderNode => ({
  sift: (words) => records.siftChats(words),
  ...folder(
    async () =>
      (await records.containers())
        .filter((container) => container.isChat)
        .map((chat) => [chat.key, containerFolder(records, chat)]),
    {
      async find(key) {
        const container = await records.container(key);
        return container?.isChat ? containerFolder(records, container) : undefined;
      },
    },
  ),
});

export const activityFolder = (records: Records): FolderNode =>
  folder(async () => {
    const bySource = groupBy(
      (await records.containers()).filter((container) => !container.isChat),
      (container) => safeName(container.source),
    );
    return [...bySource].map(([source, containers]) => [
      source,
      folder(() => containers.map((one) => [one.key, containerFolder(records, one)])),
    ]);
  });
