import type { ChatSite } from "../chat-site";
import { findComposer } from "../composer/editor";
import type { PageState } from "./chat-page";

/** A chat that shows no message for this long, or a new chat no composer, is not merely slow. */
const PATIENCE_MS = 6000;

const count = (selector: string): number => document.querySelectorAll(selector).length;

/** When the page no longer matches its adapter, what each selector finds. It holds no text, title or id. */
export function diagnose(site: ChatSite, state: PageState): string | undefined {
  if (state.route === "other" || Date.now() - state.startedAt < PATIENCE_MS) return undefined;
  const found = site.layouts.map((layout) => ({
    layout: layout.name,
    prompts: count(layout.prompt),
    replies: count(layout.reply),
    promptTexts: count(layout.promptText[0] ?? layout.prompt),
    replyTexts: count(layout.replyText.join(", ")),
  }));
  const hasComposer = findComposer(site) !== undefined;
  // One prompt may be waiting for its reply, and a list may have mounted one reply alone.
  const isReadable = found.some(
    ({ prompts, replies, replyTexts }) =>
      prompts + replies > 0 && (prompts > 0 || replies < 2) && (replyTexts > 0 || prompts < 2),
  );
  if (state.route === "new" ? hasComposer : isReadable) return undefined;
  return JSON.stringify({ site: site.id, route: state.route, hasComposer, found }, null, 1);
}
