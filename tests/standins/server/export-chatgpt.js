const ROOT = "client-created-root";

const seconds = (ms) => ms / 1000;

function exportMessage({ id, role, text, time }) {
  const hidden = role === "system";
  return {
    id,
    author: { role, name: null, metadata: {} },
    create_time: hidden ? null : seconds(time),
    update_time: null,
    content: { content_type: "text", parts: [text] },
    status: "finished_successfully",
    end_turn: role === "user" ? null : true,
    weight: hidden ? 0 : 1,
    metadata: hidden ? { is_visually_hidden_from_conversation: true } : {},
    recipient: "all",
    channel: null,
  };
}

function exportChat(chat) {
  // Derived from the chat's id, so that two exports agree.
  const system = { id: `00000000${chat.id.slice(8)}`, parent: ROOT, role: "system", text: "" };
  const mapping = { [ROOT]: { id: ROOT, message: null, parent: null, children: [] } };
  for (const message of [system, ...chat.messages]) {
    const parent = message.parent ?? system.id;
    mapping[message.id] = { id: message.id, message: exportMessage(message), parent, children: [] };
    mapping[parent].children.push(message.id);
  }
  return {
    id: chat.id,
    conversation_id: chat.id,
    title: chat.title,
    create_time: seconds(chat.time),
    update_time: seconds(chat.messages.at(-1)?.time ?? chat.time),
    mapping,
    current_node: chat.leaf ?? system.id,
    moderation_results: [],
    gizmo_id: null,
    is_archived: false,
    is_do_not_remember: false,
  };
}

export const exportChatGpt = (chats) => chats.filter((chat) => !chat.temporary).map(exportChat);
