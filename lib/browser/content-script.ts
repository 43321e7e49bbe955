import { browser } from "wxt/browser";
import type { ContentScriptContext } from "wxt/utils/content-script-context";
import { RETRY_MS } from "../sites/capture/outbox";
import type { Fetches } from "../sites/whole/fetches";
import { askBackground } from "./messages";
import { reportHealth } from "./tab-health";
import type { TabMessage, TabStatus } from "./tab-messages";

export interface Running {
  status(): TabStatus;
  settingsChanged(): void;
  insert?(thread?: string): void;
  fetches?: Fetches;
  output?(message: TabMessage & { type: "output" }): Promise<boolean>;
}

/** Runs a content script's work once the user has pressed Start. Until then the page is not even read. */
export function onceStarted(context: ContentScriptContext, run: (isPaused: () => boolean) => Running): void {
  let running: Running | undefined;
  let recheck: (() => void) | undefined;
  let standing = { isStarted: false, isPaused: false };
  const followSettings = async (): Promise<void> => {
    try {
      standing = await askBackground({ type: "standing" });
    } catch (error) {
      // Without an answer this tab would never be captured.
      if (context.isInvalid) return;
      console.warn("Baton could not read its settings, and will try again.", error);
      context.setTimeout(followSettings, RETRY_MS);
      return;
    }
    if (running) {
      running.settingsChanged();
      recheck?.();
    } else if (standing.isStarted) {
      running = run(() => standing.isPaused);
      recheck = reportHealth(context, running.status);
    }
  };
  browser.runtime.onMessage.addListener((message: TabMessage, sender, respond: (answer?: unknown) => void) => {
    if (context.isInvalid || sender.id !== browser.runtime.id) return false;
    if (message.type === "output" && running?.output) {
      running.output(message).then(respond, () => respond(false));
      return true;
    }
    if (message.type === "fetchChat" && running?.fetches) {
      void running.fetches.start(message.chat).then(respond);
      return true;
    }
    if (message.type === "fetchProgress") {
      respond(running?.fetches?.bytesOf(message.chat));
      return false;
    }
    if (message.type === "cancelFetch") running?.fetches?.cancel(message.chat);
    if (message.type === "insert") running?.insert?.(message.thread);
    if (message.type === "settingsChanged") void followSettings();
    respond(message.type === "status" ? running?.status() : undefined);
    return false;
  });
  void followSettings();
}
