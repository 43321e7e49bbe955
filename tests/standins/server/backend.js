import { addMessage, createChat } from "./chat-tree.js";
import { resolveOptions } from "./options.js";

const MINUTE_MS = 60_000;
const WEEK_MS = 7 * 24 * 60 * MINUTE_MS;
const GENERIC_REPLY = { markdown: "Understood. Tell me more when you are ready.", hold: false };

/** Everything that outlives a page load. */
export function createBackend() {
  const chosen = {};
  const chats = [];
  const replies = [];

  function startChat(site, details) {
    const chat = createChat(site, details);
    chats.push(chat);
    return chat;
  }

  return {
    /** Messages received, by Playwright page. */
    sentFrom: new WeakMap(),
    startChat,
    chats: (site) => chats.filter((chat) => chat.site === site),
    options: (site) => resolveOptions(site, chosen[site]),
    configure(site, options) {
      const merged = { ...chosen[site], ...options };
      resolveOptions(site, merged);
      chosen[site] = merged;
    },
    queueReply(markdown, { hold = false } = {}) {
      replies.push({ markdown, hold });
    },
    takeReply: () => replies.shift() ?? GENERIC_REPLY,
    seed(site, { title = "Earlier chat", messages, time = Date.now() - WEEK_MS }) {
      const chat = startChat(site, { title, time });
      for (const [index, text] of messages.entries()) {
        const role = index % 2 === 0 ? "user" : "assistant";
        addMessage(chat, { parent: chat.leaf, role, text, time: time + index * MINUTE_MS });
      }
      return chat;
    },
  };
}
