import type { ChatSite, Layout } from "./chat-site";

const conversation: Layout = {
  name: "conversation",
  lastSeen: "2026-07",
  prompt: "user-query",
  reply: "model-response",
  promptText: [".query-text", ":scope"],
  replyText: ["message-content .markdown", "message-content"],
  // One id serves a prompt and every version of its reply.
  ids(message) {
    const id = message.closest(".conversation-container[id], share-turn-viewer[id]")?.id;
    return [id && `${message.localName === "user-query" ? "q" : "r"}_${id}`];
  },
  isStreaming(reply, isLast) {
    const busy = [...reply.querySelectorAll(".markdown[aria-busy]")].map((part) => part.getAttribute("aria-busy"));
    return busy.length
      ? busy.includes("true")
      : isLast && reply.matches(":has(.markdown):has(.response-footer:not(.complete))");
  },
};

const share: Layout = {
  ...conversation,
  name: "share",
  prompt: "share-turn-viewer user-query",
  reply: "share-turn-viewer response-container",
  mountsAll: true,
};

export const gemini: ChatSite = {
  id: "gemini",
  name: "Gemini",
  hosts: ["gemini.google.com"],
  newChatUrl: "https://gemini.google.com/app",
  route({ pathname }) {
    const [, kind, id] = /^(?:\/u\/\d+)?\/(app|gem\/[^/]+|share)(?:\/([^/]+))?\/?$/.exec(pathname) ?? [];
    if (kind === "share") return id ? { kind, id: `share/${id}` } : { kind: "other" };
    if (id) return /^[0-9a-f]{8,}$/.test(id) ? { kind: "chat", id } : { kind: "other" };
    return { kind: kind || pathname === "/" ? "new" : "other" };
  },
  isTemporary: (_, document) => document.querySelector(".temp-chat-on") !== null,
  titleNoise: /^\W*(?:Google )?Gemini(?:$| - direct access.*| - )| - (?:Google )?Gemini$/,
  layouts: [share, conversation],
  idsAreSure: false,
  noise:
    "model-thoughts, thinking-overlay, source-footnote, sources-carousel-inline, source-inline-chip, generated-file, .table-footer",
  attachment: ".file-preview-container img[alt]",
  composers: ["rich-textarea .ql-editor"],
  insertion: "insertText",
  limitNotice: /you've reached your [\w. ]{1,30} limit/,
};
