import type { ChatSite } from "../chat-site";
import { findComposer, isEditor, readEditor } from "../composer/editor";
import type { Draft } from "./witness";

const KEPT = 4;

/** Notes what was in an editor whenever the user may have sent it. It only listens: no event is stopped or changed. */
export function watchDrafts(site: ChatSite, signal: AbortSignal): Draft[] {
  const drafts: Draft[] = [];
  let lastEditor: HTMLElement | undefined;
  const note = (): void => {
    for (const editor of new Set([findComposer(site), lastEditor?.isConnected ? lastEditor : undefined])) {
      const text = editor ? readEditor(editor).trim() : "";
      if (text) drafts.push({ text, at: Date.now() });
    }
    drafts.splice(0, Math.max(0, drafts.length - KEPT));
  };
  const options = { capture: true, passive: true, signal };
  addEventListener(
    "focusin",
    ({ target }) => {
      if (isEditor(target)) lastEditor = target;
    },
    options,
  );
  addEventListener(
    "keydown",
    (event) => event.isTrusted && event.key === "Enter" && !event.shiftKey && !event.isComposing && note(),
    options,
  );
  addEventListener(
    "click",
    ({ isTrusted, target }) =>
      isTrusted && target instanceof Element && target.closest('button, [role="button"]') && note(),
    options,
  );
  return drafts;
}
