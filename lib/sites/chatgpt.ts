import { type ChatSite, type Layout, numberIn, valuesOf } from "./chat-site";

const unit = (role: string): string =>
  `[data-chatgpt-search-unit-key$=":${role}"], [data-content-search-unit-key$=":${role}"]`;

const appShell: Layout = {
  name: "app shell",
  lastSeen: "2026-11",
  prompt: unit("user"),
  reply: unit("assistant"),
  promptText: ["[data-user-message-bubble]", ".whitespace-pre-wrap"],
  replyText: [
    '[data-markdown-text-style="assistant-message"], [data-dil-message-id], [data-markdown-copy="rich-block"]',
  ],
  exchange: "[data-turn-key]",
  ids: (message) => [
    ...(message.getAttribute("data-chatgpt-search-message-ids")?.split(" ") ?? []),
    ...valuesOf(message, "data-chatgpt-selection-message-id"),
    message.matches(unit("user")) ? message.closest("[data-turn-key]")?.getAttribute("data-turn-key") : undefined,
  ],
  ordinal: (message) => numberIn(message, "data-content-search-turn-key", /^fallback-turn-(\d+)$/),
  isStreaming: (reply) =>
    reply.closest('[data-talvt-turn-state="in_progress"]') !== null ||
    (!reply.closest("[data-talvt-turn-state]") && reply.querySelector("[data-markdown-animated]") !== null),
};

const lightweight: Layout = {
  name: "lightweight",
  lastSeen: "2026-09",
  prompt: 'li[data-message-role="user"]',
  reply: 'li[data-message-role="assistant"]',
  promptText: ["[data-user-message-copy]"],
  replyText: ["[data-assistant-markdown-root], [data-assistant-markdown]"],
  isStreaming: (reply, isLast) => isLast && !reply.hasAttribute("data-message-complete"),
};

const TURN = '[data-testid^="conversation-turn-"]';
const author = (role: string): string => `[data-message-author-role="${role}"]`;

const classic: Layout = {
  name: "classic",
  lastSeen: "2026-07",
  prompt: `${TURN}[data-turn="user"], ${author("user")}`,
  reply: `${TURN}[data-turn="assistant"], ${author("assistant")}`,
  promptText: [`${author("user")} :is(.whitespace-pre-wrap, .markdown)`, author("user")],
  // A turn also holds thinking, canvas documents and error notices.
  replyText: [`${author("assistant")} :is(.markdown, .whitespace-pre-wrap)`],
  exchange: TURN,
  ids: (message) => valuesOf(message, "data-message-id"),
  position: (message) => numberIn(message.closest(TURN) ?? message, "data-testid", /^conversation-turn-(\d+)$/) - 1,
  isStreaming(reply, isLast) {
    if (!isLast || !document.querySelector('[data-testid="stop-button"]')) return false;
    // Turns that are off screen are empty containers, so the last one mounted need not be the chat's last.
    const final = [...document.querySelectorAll("[data-turn-id-container]")].at(-1);
    return !final || final.contains(reply) || reply.contains(final);
  },
};

export const chatgpt: ChatSite = {
  id: "chatgpt",
  name: "ChatGPT",
  hosts: ["chatgpt.com", "chat.openai.com"],
  newChatUrl: "https://chatgpt.com/",
  route({ pathname }) {
    const [, kind, id] = /^(?:\/g\/[^/]+)?\/(c|uc|share)\/(?:e\/)?([^/]+)/.exec(pathname) ?? [];
    if (!id) return { kind: /^\/(?:g\/[^/]+(?:\/project)?\/?)?$/.test(pathname) ? "new" : "other" };
    if (kind === "share") return { kind, id: `share/${id}` };
    return { kind: "chat", id, isProvisional: /^(?:WEB|local-chatgpt)(?::|%3A)/i.test(id) };
  },
  isTemporary: (url) => url.searchParams.get("temporary-chat") === "true",
  titleNoise: /^ChatGPT(?:$| - )|^New chat$| [-|] ChatGPT$/,
  layouts: [appShell, lightweight, classic],
  idsAreSure: true,
  noise: '[data-markdown-copy="exclude"], [data-testid="collapsible-user-message-toggle"]',
  attachment: "a .truncate.font-semibold, button > img[alt]",
  inactive: '[data-app-shell-active-page="false"]',
  composers: [
    "form[data-chatgpt-composer] .ProseMirror",
    "#prompt-textarea",
    "textarea#mobile-composer-prompt",
    'form .ProseMirror[contenteditable="true"]',
  ],
  insertion: "paste",
  limitNotice: /you've reached the maximum length for this conversation|you've hit (?:the|your) [\w ]{1,30} limit/,
};
