import { MAX_TEXT_LENGTH } from "../../events/event";
import { groupBy } from "../../events/group-by";
import type { Observation, Sighting } from "../../events/observation";
import * as z from "../../events/zod";
import { because, type Cause, inEnglish } from "../causes";
import { causeOf, type Format, hasFields, type Input } from "../format";
import { eachRecord } from "../records";
import { isChatTime } from "../times";
import { withFiles } from "./files";
import { Message, visibleText } from "./message";

const Export = z.object({
  id: z.nullish(z.string()),
  conversation_id: z.nullish(z.string()),
  title: z.nullish(z.string()),
  create_time: z.nullish(z.number()),
  current_node: z.nullish(z.string()),
  /** Either names the project or the custom GPT. */
  gizmo_id: z.catch(z.nullish(z.string()), undefined),
  conversation_template_id: z.catch(z.nullish(z.string()), undefined),
  // Some exports have no `children`, so the tree is built from `parent` alone.
  mapping: z.record(z.string(), z.object({ parent: z.nullish(z.string()), message: z.nullish(Message) })),
});
type Export = z.infer<typeof Export>;

type Parent = number | "root" | "gap";

/** The nodes since the last prompt. The site shows them as one reply. */
interface Reply {
  texts: string[];
  /** Its nodes since the last fork, the last first. */
  ids: string[];
  /** Both sides of a fork hold the earlier text, but only one event can have each id: the one that adds nothing. */
  isShared?: true;
  seconds?: number;
}

const NO_REPLY: Reply = { texts: [], ids: [] };

/** Times are in seconds, or in milliseconds where a tool rewrote them. Only one reading can be a chat's. */
const millisecondsOf = (time: number | null | undefined): number | undefined =>
  [(time ?? 0) * 1000, time ?? 0].map(Math.round).find(isChatTime);

function extend(reply: Reply, id: string, message: Message): Reply {
  const text = visibleText(message);
  if (!text) return reply;
  const ids = reply.isShared ? [id] : [id, ...reply.ids];
  return { texts: [...reply.texts, text], ids, seconds: message.create_time ?? reply.seconds };
}

type Tree = Pick<Observation, "sightings" | "leaf">;

/** Undefined when some nodes can't be reached from the start of the chat. */
function walk({ mapping, current_node, create_time }: Export): Tree | undefined {
  const children = groupBy(Object.entries(mapping), ([, node]) =>
    node.parent && Object.hasOwn(mapping, node.parent) ? node.parent : undefined,
  );
  const sightings: Sighting[] = [];
  const indexes = new Map<string, number>();
  const add = (
    actor: "user" | "assistant",
    ids: string[],
    text: string,
    seconds: number | null | undefined,
    parent: Parent,
  ): number => {
    const known = indexes.get(ids[0] ?? "");
    if (known !== undefined) return known;
    const [at, startedAt] = [millisecondsOf(seconds), millisecondsOf(create_time)];
    const estimate = parent === "root" && startedAt ? ({ at: startedAt, timing: "estimated" } as const) : undefined;
    const time = at ? ({ at, timing: "source" } as const) : estimate;
    indexes.set(ids[0] ?? "", sightings.length);
    return sightings.push({ ids, idIsSure: true, kind: "message", actor, text, time, parent }) - 1;
  };
  const finish = (reply: Reply, parent: Parent): Parent =>
    reply.ids.length ? add("assistant", reply.ids, reply.texts.join("\n\n"), reply.seconds, parent) : parent;

  let leaf: Parent | undefined;
  const heads = children.get(undefined) ?? [];
  // Exports of 2026 can lack whole turns. What follows those is not another opening of the chat.
  const hasRoot = heads.some(([, node]) => !node.parent);
  const pending = heads.map((entry) => ({
    entry,
    parent: (hasRoot && entry[1].parent ? "gap" : "root") as Parent,
    reply: NO_REPLY,
  }));
  for (const step of pending) {
    const [id, { message }] = step.entry;
    let { parent, reply } = step;
    const prompt = message?.author.role === "user" ? visibleText(message) : "";
    if (prompt) [parent, reply] = [add("user", [id], prompt, message?.create_time, finish(reply, parent)), NO_REPLY];
    else if (message) reply = extend(reply, id, message);

    const next = children.get(id) ?? [];
    if (!next.length || id === current_node) {
      const end = finish(reply, parent);
      if (id === current_node) leaf = end;
    }
    for (const entry of next)
      pending.push({ entry, parent, reply: next.length > 1 ? { ...reply, isShared: true } : reply });
  }
  if (pending.length < Object.keys(mapping).length) return undefined;
  return { sightings, leaf: typeof leaf === "number" ? leaf : undefined };
}

function observe(chat: Export): Observation | Cause {
  const container = chat.conversation_id || chat.id;
  if (!container) return because("fieldMissing", "conversation_id");
  const tree = walk(chat);
  if (!tree) return because("loop");
  if (tree.sightings.some((sighting) => sighting.text.length > MAX_TEXT_LENGTH)) return because("messageTooLong");
  const project = [chat.gizmo_id, chat.conversation_template_id].find((id) => /^g-p-[\w-]+$/.test(id ?? ""));
  const url = `https://chatgpt.com${project ? `/g/${project}` : ""}/c/${encodeURIComponent(container)}`;
  return { origin: "file", source: "chatgpt", container, title: chat.title ?? undefined, url, ...tree };
}

/** One chat as the site's endpoint gives it; or the cause of refusing it. */
export function readChatGptChat(value: unknown): Observation | string {
  const parsed = Export.safeParse(value);
  const chat = parsed.success ? observe(parsed.data) : causeOf(parsed.error, value);
  return "sightings" in chat ? chat : inEnglish(chat);
}

async function readWithFiles(value: unknown, input: Input): Promise<Observation | Cause> {
  const parsed = Export.safeParse(value);
  if (!parsed.success) return causeOf(parsed.error, value);
  const chat = observe(parsed.data);
  if (!("sightings" in chat)) return chat;
  return withFiles(chat, (id) => parsed.data.mapping[id]?.message?.metadata?.attachments ?? [], input);
}

export const chatgptExport: Format = {
  name: "ChatGPT export",
  recognises: ({ glimpse }) => glimpse.some((value) => hasFields(value, "mapping")),
  read: (input) => eachRecord(input, (value) => readWithFiles(value, input)),
};
