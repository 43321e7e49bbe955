import { askBackground } from "@/lib/browser/messages";
import { commandBlocksIn, scriptIn } from "@/lib/handoff/command-blocks";
import type { PageMessage } from "@/lib/sites/capture/read-page";
import type { ScopeLevel } from "@/lib/store/access";
import { RunButtons } from "@/lib/ui/run/buttons";
import { openPreview } from "@/lib/ui/run/preview-frame";

const warn = (error: unknown): void => console.warn("Baton:", error);

export interface RunButton {
  /** Call after each look at the page. */
  read(messages: readonly PageMessage[]): void;
  /** Call when the chat's access may have changed. */
  refresh(): void;
  /** Closes the preview, and gives the focus back to its button. False if this ticket's is no longer open. */
  close(ticket: string): boolean;
}

/**
 * Connects the Run buttons of one page to the background. `chatIds` is empty where a chat can have no access.
 * `stored` settles once the background has answered the latest look at the page.
 */
export function watchRunButtons(
  chatIds: () => string[],
  stored: () => Promise<unknown>,
  signal: AbortSignal,
): RunButton {
  let blocks: Element[] = [];
  let access: { chat: string; level: ScopeLevel } | undefined;
  let preview: { chat: string; ticket: string; block: Element; close(): void } | undefined;
  const chatNow = (): string => chatIds()[0] ?? "";
  /** A chat has no thread, nor its thread's setting, until it is stored. The outbox tells of a failure. */
  const whenStored = (): Promise<unknown> => Promise.allSettled([stored()]);

  function closePreview(): void {
    preview?.close();
    preview = undefined;
  }

  async function run(block: Element): Promise<void> {
    const [script, chat, ids] = [scriptIn(block), chatNow(), chatIds()];
    await whenStored();
    const ticket = script && chat && (await askBackground({ type: "run", script, chatIds: ids }));
    if (!ticket) return refresh();
    closePreview();
    if (chat === chatNow()) preview = { chat, ticket, block, close: openPreview(ticket) };
  }

  const buttons = new RunButtons((block) => void run(block).catch(warn));
  const draw = (): void => buttons.show(blocks, !signal.aborted && access?.chat === chatNow() ? access.level : "none");

  function refresh(): void {
    const chat = chatNow();
    access = blocks.length && chat ? { chat, level: access?.chat === chat ? access.level : "none" } : undefined;
    const asked = access;
    if (!asked) return;
    const ids = chatIds();
    whenStored()
      .then(() => askBackground({ type: "access", chatIds: ids }))
      .then((level) => {
        asked.level = level;
        draw();
      }, warn);
  }

  signal.addEventListener("abort", () => {
    closePreview();
    draw();
  });
  return {
    read(messages) {
      const before = blocks;
      blocks = commandBlocksIn(messages);
      if (preview && preview.chat !== chatNow()) closePreview();
      // With a new reply, the chat may have joined a thread that has another setting.
      if (access?.chat !== chatNow() || blocks.some((block) => !before.includes(block))) refresh();
      draw();
    },
    refresh,
    close(ticket) {
      if (preview?.ticket !== ticket) return false;
      const { chat, block } = preview;
      closePreview();
      buttons.focus(block);
      return chat === chatNow();
    },
  };
}
