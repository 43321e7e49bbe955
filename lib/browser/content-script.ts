import { browser } from "wxt/browser";
import type { ContentScriptContext } from "wxt/utils/content-script-context";
import { ask, type TabMessage, type TabStatus } from "./messages";

export interface Running {
  status(): TabStatus;
  settingsChanged(): void;
  insert?(): void;
}

/** Runs a content script's work once the user has pressed Start. Until then the page is not even read. */
export function onceStarted(context: ContentScriptContext, run: (isPaused: () => boolean) => Running): void {
  let running: Running | undefined;
  let standing = { isStarted: false, isPaused: false };
  const followSettings = async (): Promise<void> => {
    standing = await ask({ type: "standing" });
    if (running) running.settingsChanged();
    else if (standing.isStarted) running = run(() => standing.isPaused);
  };
  browser.runtime.onMessage.addListener((message: TabMessage, _, respond: (status?: TabStatus) => void) => {
    if (context.isInvalid) return;
    if (message.type === "insert") running?.insert?.();
    if (message.type === "settingsChanged") void followSettings();
    respond(message.type === "status" ? running?.status() : undefined);
  });
  void followSettings();
}
