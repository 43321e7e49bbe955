import type { ContentScriptContext } from "wxt/utils/content-script-context";
import type { Running } from "@/lib/browser/content-script";
import { askBackground } from "@/lib/browser/messages";
import { HAS_RUN_BUTTON } from "@/lib/browser/run-flag";
import { PacketComposer } from "@/lib/handoff/composer";
import { Handoff } from "@/lib/handoff/in-page";
import { PasteReports } from "@/lib/handoff/paste-reports";
import { mayHaveAccess, type PageState } from "@/lib/sites/capture/chat-page";
import { diagnose } from "@/lib/sites/capture/diagnose";
import { type Watch, watchChats } from "@/lib/sites/capture/watch";
import type { ChatSite } from "@/lib/sites/chat-site";
import { Fetches } from "@/lib/sites/whole/fetches";
import { mountChip } from "@/lib/ui/chip/mount";
import { copyText } from "@/lib/ui/clipboard";
import { watchRunButtons } from "./run-button";

const warn = (error: unknown): void => console.warn("Baton:", error);

/** Connects capture, the handoff and the chip on one page. */
export function run(site: ChatSite, context: ContentScriptContext): Running {
  const { signal } = context;
  const composer = new PacketComposer(site, signal);
  const idsForAccess = (): string[] => (mayHaveAccess(watch.state()) ? watch.state().chatIds : []);
  let stored: Promise<unknown> = Promise.resolve();
  const runButton = HAS_RUN_BUTTON ? watchRunButtons(idsForAccess, () => stored, signal) : undefined;
  const chip = mountChip(() => composer.element, signal, {
    insert: (thread, size) => handoff.insert(thread, size),
    undo: () => handoff.undo(),
    copy: (packet) => void handoff.copy(packet),
    close: () => handoff.close(),
    continueIn: (target, thread) => void askBackground({ type: "continue", target, thread }).catch(warn),
  });
  const pastes: PasteReports = new PasteReports(
    {
      record: (report) => askBackground({ type: "pasted", report, chatIds: idsForAccess() }),
      update: (update) => askBackground({ type: "pasteUpdate", update }),
    },
    () => watch.state(),
  );
  const handoff: Handoff = new Handoff({
    composer,
    pastes,
    state: () => watch.state(),
    show: chip.show,
    copy: copyText,
    service: {
      plan: () => askBackground({ type: "plan", chatIds: idsForAccess() }),
      packet: (thread, size) => askBackground({ type: "packet", thread, size, chatIds: idsForAccess() }),
      choices: (draft) => askBackground({ type: "choices", draft: draft.slice(0, 2000) }),
      undo: () => askBackground({ type: "undo" }),
    },
  });

  let entered: string | undefined;
  function enter({ chatIds, hasMessages, isTemporary }: PageState): void {
    const chat = hasMessages && !isTemporary ? chatIds.at(-1) : "";
    if (document.hidden || chat === entered) return;
    entered = chat;
    askBackground({ type: "enter", chat: chat || undefined }).catch(warn);
  }

  const watch: Watch = watchChats(
    site,
    {
      observed(observation, chatIds) {
        stored = askBackground({ type: "observe", observation, chatIds });
        return stored;
      },
      changed(state) {
        // Asking finds out that the extension was updated or removed, and then stops everything here.
        if (context.isInvalid) return;
        handoff.changed(state);
        pastes.follow(state);
        chip.follow();
        enter(state);
      },
      read: runButton?.read,
      limited(notice, isNew) {
        chip.keepClearOf(notice);
        stored
          .then(() => askBackground({ type: "limit", chat: watch.state().chatIds.at(-1) ?? "", isNew }))
          .then((thread) => thread && handoff.keep({ kind: "limit", thread }), warn);
      },
    },
    signal,
  );

  // The plan is asked for now, and not after the first look at the page.
  handoff.changed(watch.state());

  const comeBack = (): void => {
    if (document.hidden || context.isInvalid) return;
    entered = undefined;
    enter(watch.state());
    handoff.refresh();
  };
  addEventListener("visibilitychange", comeBack, { signal, capture: true });
  addEventListener("focus", comeBack, { signal });
  addEventListener("focusin", () => handoff.reviewSoon(), { signal, passive: true });
  // A textarea's text changes without any change of the document.
  addEventListener("input", () => handoff.changed(watch.state()), { signal, passive: true });

  return {
    status: () => ({ ...watch.state(), diagnostic: diagnose(site, watch.state()), packetOf: handoff.placedThread }),
    insert: (thread) => handoff.insert(thread),
    fetches: new Fetches(site.id, watch.state),
    async output({ text, ticket }) {
      if ((ticket !== undefined && !runButton?.close(ticket)) || text === undefined) return false;
      const isAdded = await handoff.addOutput(text);
      if (isAdded) pastes.output(text, ticket ? "run" : "terminal");
      if (!isAdded && ticket) handoff.keep({ kind: "outputFailed", text });
      return isAdded;
    },
    settingsChanged() {
      watch.rescan();
      runButton?.refresh();
      handoff.refresh();
    },
  };
}
