import * as z from "../../events/zod";
import { Content, promptOf, Text, textsOf } from "./content";
import { withoutInjected } from "./typed";

const Count = z.catch(z.optional(z.number()), undefined);
const Blocks = z.catch(Content, []);
const List = z.catch(z.array(z.unknown()), []);

const Payload = z.object({
  type: Text,
  id: Text,
  turn_id: Text,
  role: Text,
  content: Blocks,
  message: Text,
  images: List,
  local_images: List,
  item: z.catch(z.optional(z.object({ type: Text, id: Text, text: Text, content: Blocks })), undefined),
  num_turns: Count,
  thread_name: Text,
  forked_from_id: Text,
  history_base: z.catch(z.optional(z.object({})), undefined),
  subagent_history_start_ordinal: Count,
  source: z.catch(z.optional(z.object({ subagent: z.optional(z.unknown()) })), undefined),
  git: z.catch(z.optional(z.object({ repository_url: Text })), undefined),
});
type Payload = z.infer<typeof Payload>;

const Envelope = z.object({ type: Text, timestamp: Text, ordinal: Count, payload: z.optional(z.unknown()) });

export interface CodexRecord extends z.infer<typeof Envelope> {
  payload: Payload;
}

/** Rollouts from before September 2025 have no envelope: a line that names the session, then the model's items. */
export function codexRecord(value: unknown): CodexRecord | undefined {
  const envelope = Envelope.safeParse(value).data;
  const payload = envelope && Payload.safeParse(envelope.payload ?? value).data;
  if (!envelope || !payload) return undefined;
  if (envelope.payload) return { ...envelope, payload };
  return { ...envelope, type: payload.id && !payload.type ? "session_meta" : "response_item", payload };
}

export interface Message {
  /** A rollout has each message twice: as it was shown, in a legacy event or an item, and as the model got it. */
  layer: "event" | "item" | "model";
  isPrompt: boolean;
  text: string;
  id?: string;
}

const replyOf = (content: Content): string => withoutInjected(textsOf(content).join("\n\n"));

export function messageIn({ type, payload }: CodexRecord): Message | undefined {
  const { item, role, content, message, images, local_images } = payload;
  const blocks: Content = [{ type: "text", text: message }];
  if (images.length || local_images.length) blocks.push({ type: "image" });
  switch (`${type} ${payload.type} ${item?.type ?? role ?? ""}`.trim()) {
    case "event_msg user_message":
      return { layer: "event", isPrompt: true, text: promptOf(blocks) };
    case "event_msg agent_message":
      return { layer: "event", isPrompt: false, text: replyOf(blocks) };
    case "event_msg item_completed UserMessage":
      return { layer: "item", isPrompt: true, text: promptOf(item?.content ?? []), id: item?.id };
    case "event_msg item_completed AgentMessage":
      return { layer: "item", isPrompt: false, text: replyOf(item?.content ?? []) };
    case "event_msg item_completed Plan":
      return { layer: "item", isPrompt: false, text: item?.text ?? "" };
    case "response_item message user":
      return { layer: "model", isPrompt: true, text: promptOf(content) };
    case "response_item message assistant":
      return { layer: "model", isPrompt: false, text: replyOf(content) };
    default:
      return undefined;
  }
}
