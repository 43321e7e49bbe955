import { BookmarkPlus, TextSelect } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { browser } from "wxt/browser";
import { wakeBackground } from "@/lib/browser/messages";
import { type Part, type SaveOutcome, save } from "@/lib/browser/save";
import { t } from "@/lib/ui/translate";

export function SaveButtons(): JSX.Element {
  const [outcome, setOutcome] = useState<SaveOutcome | "saving">();
  async function saveActive(part: Part): Promise<void> {
    setOutcome("saving");
    const [tab] = await browser.tabs.query({ active: true, currentWindow: true });
    setOutcome(await save(part, tab).finally(() => setOutcome(undefined)));
    await wakeBackground();
  }
  return (
    <div class="row wrap">
      <button type="button" class="grow" onClick={() => saveActive("page")}>
        <BookmarkPlus size={14} />
        {t("savePage")}
      </button>
      <button type="button" class="grow" onClick={() => saveActive("selection")}>
        <TextSelect size={14} />
        {t("saveSelection")}
      </button>
      <p class={outcome ? "small outcome" : "unseen"} aria-live="polite">
        {outcome && t(`save_${outcome}`)}
      </p>
    </div>
  );
}
