import { type ChatSite, type Layout, numberIn, valuesOf } from "./chat-site";

const PROMPT = '[data-testid="user-message"]';
const THUMBNAIL = '[data-testid="file-thumbnail"]';
// The artifact panel uses the replies' font classes too, outside any turn.
const REPLY =
  '[data-testid="assistant-message"], [data-is-streaming], [data-test-render-count] :is(.font-claude-response, .font-claude-message)';
const ROW = '[data-testid="transcript-row"]';
const STREAMING = '[data-is-streaming="true"], [data-perf-row-streaming="true"]';

const shared = {
  promptText: [PROMPT],
  replyText: [
    '[data-cds="Prose"] :is(.standard-markdown, .progressive-markdown)',
    ".standard-markdown, .progressive-markdown",
    ".font-claude-response, .font-claude-message",
  ],
  ids: (message: Element) => valuesOf(message.closest("[data-turn-key]") ?? message, "data-turn-key"),
  isStreaming: (reply: Element) => reply.matches(STREAMING) || reply.querySelector(STREAMING) !== null,
};

const transcript: Layout = {
  ...shared,
  name: "transcript",
  lastSeen: "2026-11",
  prompt: `${ROW}[data-perf-row="human"]`,
  reply: `${ROW}[data-perf-row="assistant"]`,
  position(row) {
    const place = numberIn(row.querySelector("[aria-posinset]") ?? row, "aria-posinset") - 1;
    return Number.isNaN(place) ? numberIn(row, "data-index") : place;
  },
  length: (row) => numberIn(row.querySelector("[aria-setsize]") ?? row, "aria-setsize"),
  time: (row) => row.querySelector('[data-cds="MessageActions"] time')?.getAttribute("datetime"),
};

const classic: Layout = {
  ...shared,
  name: "classic",
  lastSeen: "2026-07",
  // A turn that holds only an attachment has no prompt node.
  prompt: `[data-test-render-count]:has(${PROMPT}, ${THUMBNAIL}):not(:has([data-is-streaming], [class*="font-claude-"])), ${PROMPT}`,
  reply: REPLY,
  mountsAll: true,
};

export const claude: ChatSite = {
  id: "claude",
  name: "Claude",
  hosts: ["claude.ai"],
  newChatUrl: "https://claude.ai/new",
  route({ pathname }) {
    const [, kind, id] = /^\/(chat|share)\/([^/]+)/.exec(pathname) ?? [];
    if (id) return kind === "share" ? { kind, id: `share/${id}` } : { kind: "chat", id };
    // /code is another product, with markup that looks the same.
    return { kind: /^\/(?:new|project\/[^/]+)\/?$/.test(pathname) ? "new" : "other" };
  },
  isTemporary: (url) => url.searchParams.has("incognito"),
  titleNoise: /^(?:New chat - )?Claude$| [-|] Claude$/,
  layouts: [transcript, classic],
  idsAreSure: false,
  noise: [
    '[data-cds="MessageActions"], [data-cds="TurnStatus"], [data-testid="tool-status-pill"], [data-find-omitted]',
    // Thinking and tool steps fold out of a button above the answer.
    '.row-start-1:has(+ .row-start-2), [style*="grid-template-rows"], .font-ui:has(> button), .artifact-block-cell',
    // The language label above a code block.
    ".font-small:has(+ pre, + div > pre)",
  ].join(", "),
  attachment: `${THUMBNAIL}, button > img[alt]`,
  composers: ['[data-testid="chat-input"][contenteditable="true"]', 'fieldset .ProseMirror[contenteditable="true"]'],
  insertion: "insertText",
  limitNotice:
    /you are out of free messages|claude hit the maximum length for this conversation|(?:\d-hour|weekly|usage) limit reached/,
};
