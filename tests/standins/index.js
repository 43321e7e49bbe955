// Offline stand-ins for the AI chat sites, served at the real origins. They follow the sites' markup and
// behaviour as last seen in 2026-11; passing on them does not show that today's sites work.
import { chatPath, newChatPath, SITES } from "./addresses.js";
import { createBackend } from "./server/backend.js";
import { exportChatGpt } from "./server/export-chatgpt.js";
import { routeSite } from "./server/routes.js";
import { createTab } from "./tab.js";

export { buildStandIns } from "./server/build.js";

/**
 * @typedef {"chatgpt" | "claude" | "gemini" | "perplexity" | "deepseek" | "grok" | "copilot" | "mistral"} Site
 *
 * @typedef {object} Options
 * @property {string} [layout] ChatGPT: "app-shell", "lightweight" or "classic". Claude: "transcript" or "classic".
 *   Perplexity: "workflow" or "classic". Grok: "labelled" or "aligned".
 * @property {"prosemirror" | "tiptap" | "quill" | "lexical" | "textarea" | "broken"} [editor] Replaces the layout's own.
 * @property {number} [composerDelayMs] How long the site's pending textarea shows before the editor.
 * @property {string} [draft] A draft that the site restores when the page loads.
 * @property {number} [draftDelayMs] Restores the draft this long after the editor appears, replacing its content.
 * @property {boolean} [persistDrafts] The draft of a new chat survives reloads.
 * @property {boolean} [virtualised] Only about six messages near the viewport are mounted.
 * @property {number} [provisionalMs] How long a new chat lacks its real URL (400). If set, `send` does not wait for it.
 * @property {string} [title] What the site calls a new chat, instead of the start of its question.
 * @property {number} [streamMs] How long a reply streams (300).
 * @property {number} [streamPieces] In how many steps (6).
 * @property {boolean} [escapeMarkdown] ProseMirror sends text that was not pasted with backslashes before * _ # and `.
 */

/**
 * Serves the sites in a browser context. Call `buildStandIns()` once before, and add any catch-all route first.
 * @param {import("@playwright/test").BrowserContext} context
 */
export async function serveStandIns(context) {
  const backend = createBackend();
  for (const site of Object.keys(SITES)) await routeSite(context, site, backend);

  return {
    /** Adds to the options of later page loads. @type {(site: Site, options: Options) => void} */
    configure: backend.configure,

    /** Queues the next reply, on any site. With `hold` it stops half way until `tab.finishReply()`. */
    reply: backend.queueReply,

    /** Adds an old chat. Messages alternate user and assistant, a minute apart from `time` (ms; a week ago). */
    seed(site, { title, messages, time }) {
      const { id } = backend.seed(site, { title, messages, time });
      return { id, url: SITES[site].origin + chatPath(site, backend.options(site).layout, id) };
    },

    /** `{ id, title, temporary, time, leaf, messages: [{ id, parent, role, text, attachments, time }] }` for each chat. */
    chats: (site) => structuredClone(backend.chats(site)),

    /** What ChatGPT's conversations.json would hold. */
    exportChatGpt: () => exportChatGpt(backend.chats("chatgpt")),

    /** Opens a new chat, or `url`, in a new tab. See tab.js for what a tab can do. */
    async open(site, { url, temporary = false } = {}) {
      const page = await context.newPage();
      await page.goto(new URL(url ?? newChatPath(site, temporary), SITES[site].origin).href);
      const tab = createTab(page, backend);
      await tab.loaded();
      if (temporary) await tab.setTemporary(true);
      return tab;
    },

    /** Drives a page that something else opened. */
    tab: (page) => createTab(page, backend),
  };
}
