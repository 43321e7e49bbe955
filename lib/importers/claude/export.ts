import { type BinaryObject, MAX_TEXT_LENGTH } from "../../events/event";
import { groupBy } from "../../events/group-by";
import { type Observation, type Sighting, without } from "../../events/observation";
import * as z from "../../events/zod";
import { attachedObject } from "../attachments";
import { because, type Cause, type CauseKind, inEnglish } from "../causes";
import { causeOf, type Format, hasFields } from "../format";
import { eachRecord } from "../records";
import { Message, visibleText } from "./message";

const Chat = z.object({
  uuid: z.string().check(z.minLength(1, "fieldEmpty" satisfies CauseKind)),
  name: z.nullish(z.string()),
  created_at: z.nullish(z.string()),
  /** The site's endpoint has it, and exports don't. */
  current_leaf_message_uuid: z.nullish(z.string()),
  chat_messages: z.array(Message),
});

const ROOT = "00000000-0000-4000-8000-000000000000";

/** The site writes ISO 8601 in UTC. Any other spelling is no time, rather than a guess. */
function timeOf(text: string | null | undefined): number | undefined {
  const [, moment, zone = "Z"] = /^(\d{4}-\d\d-\d\d[T ][\d:.]{5,18})(Z|[+-]\d\d:?\d\d)?$/.exec(text ?? "") ?? [];
  return Date.parse(`${moment}${zone}`) || undefined;
}

/** Each message's parent. Where the export names none, it is the message before, and replies in a row are retries. */
function parentsOf(messages: Message[]): Map<string, string> {
  const isLinked = messages.some((message) => message.parent_message_uuid);
  const parents = new Map<string, string>();
  messages.forEach(({ uuid, sender, parent_message_uuid: named }, index) => {
    const before = messages[index - 1];
    const isRetry = sender === "assistant" && before?.sender === "assistant";
    const guessed = isLinked && named === null ? ROOT : isRetry ? parents.get(before.uuid) : before?.uuid;
    parents.set(uuid, named || guessed || ROOT);
  });
  return parents;
}

/** Parents before their children. Messages in a loop are left out. */
function inTreeOrder(messages: Message[]): { message: Message; parent: Sighting["parent"] }[] {
  const parents = parentsOf(messages);
  const children = groupBy(messages, ({ uuid }) => parents.get(uuid));
  const ordered = messages.flatMap((message): { message: Message; parent: Sighting["parent"] }[] => {
    const parent = parents.get(message.uuid) ?? ROOT;
    return parents.has(parent)
      ? []
      : [{ message, parent: parent === ROOT || message === messages[0] ? "root" : "gap" }];
  });
  for (const [parent, { message }] of ordered.entries())
    for (const child of children.get(message.uuid) ?? []) ordered.push({ message: child, parent });
  return ordered;
}

function read(value: unknown): Observation | Cause {
  const parsed = Chat.safeParse(value);
  if (!parsed.success) return causeOf(parsed.error, value);
  const { uuid: container, name, created_at, current_leaf_message_uuid: pointer, chat_messages } = parsed.data;
  const messages = [...new Map(chat_messages.map((message) => [message.uuid, message])).values()];
  const ordered = inTreeOrder(messages);
  if (ordered.length < messages.length) return because("loop");

  const startedAt = timeOf(created_at);
  const objects: BinaryObject[] = [];
  const sightings = ordered.map(({ message, parent }): Sighting => {
    const at = timeOf(message.created_at);
    const estimate = parent === "root" && startedAt ? ({ at: startedAt, timing: "estimated" } as const) : undefined;
    const texts = (message.attachments ?? []).map((file) => ({
      name: file.file_name,
      text: file.extracted_content ?? "",
    }));
    const object = attachedObject(["claude", container, message.uuid], at ?? startedAt ?? 0, texts);
    if (object) objects.push(object);
    return {
      ids: [message.uuid],
      idIsSure: true,
      kind: "message",
      actor: message.sender === "human" ? "user" : "assistant",
      text: visibleText(message),
      time: at ? { at, timing: "source" } : estimate,
      parent,
      object: object?.id,
    };
  });
  if (sightings.some((sighting) => sighting.text.length > MAX_TEXT_LENGTH)) return because("messageTooLong");
  if (sightings.every(({ text }) => !text) && messages.some(({ text }) => text?.trim())) return because("unknownForm");

  const newest = messages.toSorted((a, b) => (timeOf(a.created_at) ?? 0) - (timeOf(b.created_at) ?? 0)).at(-1);
  const inView = messages.find(({ uuid }) => uuid === pointer) ?? newest;
  const leaf = ordered.findIndex(({ message }) => message === inView);
  const url = `https://claude.ai/chat/${encodeURIComponent(container)}`;
  return without(
    { origin: "file", source: "claude", container, title: name || undefined, url, sightings, objects, leaf },
    (sighting) => !sighting.text,
  );
}

/** One chat as the site's endpoint gives it; or the cause of refusing it. */
export function readClaudeChat(value: unknown): Observation | string {
  const chat = read(value);
  return "sightings" in chat ? chat : inEnglish(chat);
}

export const claudeExport: Format = {
  name: "Claude export",
  recognises: ({ glimpse }) => glimpse.some((value) => hasFields(value, "chat_messages")),
  read: (input) => eachRecord(input, read),
};
