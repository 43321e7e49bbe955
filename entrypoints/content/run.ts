import type { ContentScriptContext } from "wxt/utils/content-script-context";
import type { Running } from "@/lib/browser/content-script";
import { ask } from "@/lib/browser/messages";
import { PacketComposer } from "@/lib/handoff/composer";
import { Handoff } from "@/lib/handoff/in-page";
import type { PageState } from "@/lib/sites/capture/chat-page";
import { diagnose } from "@/lib/sites/capture/diagnose";
import { watchChats } from "@/lib/sites/capture/watch";
import type { ChatSite } from "@/lib/sites/chat-site";
import { mountChip } from "@/lib/ui/chip/mount";
import { copyText } from "@/lib/ui/clipboard";

const warn = (error: unknown): void => console.warn("Baton:", error);

/** Connects capture, the handoff and the chip on one page. */
export function run(site: ChatSite, context: ContentScriptContext): Running {
  const { signal } = context;
  const composer = new PacketComposer(site, signal);
  const chip = mountChip(() => composer.element, signal, {
    insert: (thread, size) => handoff.insert(thread, size),
    undo: () => handoff.undo(),
    copy: (packet) => void handoff.copy(packet),
    close: () => handoff.close(),
    continueIn: (target, thread) => void ask({ type: "continue", target, thread }).catch(warn),
  });
  const handoff: Handoff = new Handoff({
    composer,
    state: () => watch.state(),
    show: chip.show,
    copy: copyText,
    service: {
      plan: () => ask({ type: "plan" }),
      packet: (thread, size) => ask({ type: "packet", thread, size }),
      choices: (draft) => ask({ type: "choices", draft: draft.slice(0, 2000) }),
      undo: () => ask({ type: "undo" }),
    },
  });

  let entered: string | undefined;
  function enter({ chatIds, hasMessages, isTemporary }: PageState): void {
    const chat = hasMessages && !isTemporary ? chatIds.at(-1) : "";
    if (document.hidden || chat === entered) return;
    entered = chat;
    ask({ type: "enter", chat: chat || undefined }).catch(warn);
  }

  let stored: Promise<unknown> = Promise.resolve();
  const watch = watchChats(
    site,
    {
      observed(observation, chatIds) {
        stored = ask({ type: "observe", observation, chatIds });
        return stored;
      },
      changed(state) {
        // Asking finds out that the extension was updated or removed, and then stops everything here.
        if (context.isInvalid) return;
        handoff.changed(state);
        chip.follow();
        enter(state);
      },
      limited(notice, isNew) {
        chip.keepClearOf(notice);
        stored
          .then(() => ask({ type: "limit", chat: watch.state().chatIds.at(-1) ?? "", isNew }))
          .then((thread) => thread && handoff.keep({ kind: "limit", thread }), warn);
      },
    },
    signal,
  );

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
    status: () => ({ ...watch.state(), diagnostic: diagnose(site, watch.state()) }),
    insert: () => handoff.insert(),
    settingsChanged() {
      watch.rescan();
      handoff.refresh();
    },
  };
}
