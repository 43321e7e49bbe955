import { MAX_TEXT_LENGTH } from "../events/event";
import { groupBy } from "../events/group-by";
import { type Observation, type Sighting, without } from "../events/observation";
import * as z from "../events/zod";
import { letters } from "../text/fold";
import { because, type Cause } from "./causes";
import { causeOf, type Format } from "./format";
import { eachRecord } from "./records";
import { isChatTime } from "./times";

const Text = z.nullish(z.string());
const List = z.catch(z.nullish(z.array(z.unknown())), undefined);
/** Since autumn 2025 ids and times are spelt as MongoDB has them. */
const Id = z.nullish(
  z.union([
    z.string(),
    z.pipe(
      z.object({ $oid: z.string() }),
      z.transform(({ $oid }) => $oid),
    ),
  ]),
);
const Moment = z.union([
  z.number(),
  z.pipe(z.string(), z.transform(Date.parse)),
  z.pipe(
    z.object({ $numberLong: z.string() }),
    z.transform(({ $numberLong }) => Number($numberLong)),
  ),
]);
const Time = z.catch(
  z.nullish(
    z.union([
      Moment,
      z.pipe(
        z.object({ $date: Moment }),
        z.transform(({ $date }) => $date),
      ),
    ]),
  ),
  undefined,
);

const Response = z.object({
  _id: Id,
  response_id: Id,
  parent_response_id: Id,
  sender: z.string(),
  message: Text,
  create_time: Time,
  is_control: z.nullish(z.boolean()),
  generated_image_urls: List,
  image_attachments: List,
  file_attachments: List,
});
type Response = z.infer<typeof Response>;

const Export = z.object({
  conversation: z.object({
    id: Id,
    _id: Id,
    conversation_id: Id,
    title: Text,
    create_time: Time,
    leaf_response_id: Id,
    temporary: z.nullish(z.boolean()),
  }),
  responses: z.array(z.object({ response: Response })),
});

/** Citations and tool calls. Each stops at the next one's start, so that an unclosed one costs little. */
const HIDDEN = / ?<(grok:render|xai:tool_usage_card)\b(?:(?!<\1\b)[\s\S]){0,20000}?<\/\1>/g;
const ARTIFACT_TAG = /<\/?xaiArtifact\b[^<>]{0,1000}>/g;

const idOf = (response: Response): string | undefined => response.response_id || response._id || undefined;
/** Any other sender is "assistant", in either case, or a model's name. */
const isPrompt = ({ sender }: Response): boolean => ["human", "user"].includes(letters(sender));

function visibleText(response: Response): string {
  const { message, is_control, generated_image_urls, image_attachments, file_attachments } = response;
  if (is_control) return "";
  const text = isPrompt(response) ? message : message?.replace(HIDDEN, "").replace(ARTIFACT_TAG, "");
  const hasImage = generated_image_urls?.length || image_attachments?.length;
  return text?.trim() || (hasImage ? "[Image]" : file_attachments?.length ? "[Attachment]" : "");
}

/** Parents first. Undefined when some responses can't be reached from the start of the chat. */
function walk(all: Response[], begunAt: number | null | undefined): Sighting[] | undefined {
  const isDated = all.every((response) => isChatTime(response.create_time));
  const responses = isDated ? all.toSorted((a, b) => Number(a.create_time) - Number(b.create_time)) : all;
  const byId = new Map(responses.map((response) => [idOf(response), response]));
  const linked = (response: Response): Response | undefined => byId.get(response.parent_response_id || "");
  const hasLinks = responses.some(linked);
  // In a linked chat, a prompt that names the same parent as the first is an edit of it.
  const isFirst = (response: Response): boolean =>
    hasLinks && isPrompt(response) && response.parent_response_id === responses[0]?.parent_response_id;
  const children = groupBy(
    responses.entries(),
    ([index, response]) => linked(response) ?? (isFirst(response) ? undefined : responses[index - 1]),
  );

  const pending = (children.get(undefined) ?? []).map(([, response]) => ({
    response,
    parent: "root" as number | "root",
  }));
  const sightings: Sighting[] = [];
  for (const { response, parent } of pending) {
    const [id, at] = [idOf(response), response.create_time];
    const fallback =
      parent === "root" && isChatTime(begunAt) ? ({ at: begunAt, timing: "estimated" } as const) : undefined;
    for (const [, next] of children.get(response) ?? []) pending.push({ response: next, parent: sightings.length });
    sightings.push({
      ids: id ? [id] : [],
      idIsSure: id !== undefined,
      kind: "message",
      actor: isPrompt(response) ? "user" : "assistant",
      text: visibleText(response),
      time: isChatTime(at) ? { at, timing: "source" } : fallback,
      parent,
    });
  }
  return sightings.length < responses.length ? undefined : sightings;
}

function read(value: unknown): Observation | Cause {
  const parsed = Export.safeParse(value);
  if (!parsed.success) return causeOf(parsed.error, value);
  const { conversation, responses } = parsed.data;
  const container = conversation.conversation_id || conversation.id || conversation._id;
  if (!container) return because("fieldMissing", "conversation.id");
  if (conversation.temporary) return because("temporary");
  const sightings = walk(
    responses.map(({ response }) => response),
    conversation.create_time,
  );
  if (!sightings) return because("loop");
  if (sightings.some((sighting) => sighting.text.length > MAX_TEXT_LENGTH)) return because("messageTooLong");
  const leaf = sightings.findIndex(({ ids }) => ids.includes(conversation.leaf_response_id ?? ""));
  const url = `https://grok.com/c/${encodeURIComponent(container)}`;
  const title = conversation.title ?? undefined;
  return without(
    { origin: "file", source: "grok", container, title, url, sightings, leaf: leaf < 0 ? undefined : leaf },
    ({ text }) => !text,
  );
}

export const grokExport: Format = {
  name: "Grok export",
  recognises: ({ head }) =>
    /^\s*\{/.test(head) &&
    /(?<!\\)"conversations"\s*:\s*\[\s*\{\s*"(?:conversation"\s*:\s*\{|responses"\s*:\s*\[)/.test(head),
  read: (input) => eachRecord(input, read, "$.conversations.*"),
};
