import type { Observation } from "../../events/observation";
import { readChatGptChat } from "../../importers/chatgpt/export";
import { at, listAt, textAt } from "./json-paths";

/** The pages of the current endpoint list messages in the order of the branch, with no links. */
function mappingOf(pages: unknown[]): Record<string, unknown> {
  const messages = pages.toReversed().flatMap((page) => listAt(page, "messages"));
  const byId = new Map(messages.map((message) => [textAt(message, "id") ?? "", message]));
  const ids = [...byId.keys()];
  // One message without an id makes all the links doubtful.
  if (byId.has("")) return {};
  return Object.fromEntries(ids.map((id, index) => [id, { parent: ids[index - 1], message: byId.get(id) }]));
}

export function readChatGptPages(pages: unknown[], chat: string): Observation | string {
  const [newest] = pages;
  const nodes = Object.entries(at(newest, "mapping") ?? mappingOf(pages));
  // A reply that is still being written is left to the page, which stores it once it ends.
  const current = textAt(newest, "current_node") ?? nodes.at(-1)?.[0];
  const mapping = Object.fromEntries(
    nodes.map(([id, node]) => [
      id,
      id === current && at(node, "message", "status") === "in_progress" ? { parent: at(node, "parent") } : node,
    ]),
  );
  const conversation_id = textAt(newest, "conversation_id") ?? chat;
  return readChatGptChat({ conversation_id, title: textAt(newest, "title"), current_node: current, mapping });
}
