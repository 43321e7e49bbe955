import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { wakeBackground } from "../browser/messages";
import { keepNote } from "../store/intake/keep";
import { t } from "./translate";

/** A quick note: Enter saves it, and Shift+Enter starts a new line. */
export function NoteForm({ thread, children }: { thread?: string; children?: ComponentChildren }): JSX.Element {
  const [text, setText] = useState("");
  const [isSaved, setSaved] = useState(false);

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (!text.trim()) return;
    setText("");
    try {
      await keepNote(text, thread);
    } catch (error) {
      setText(text);
      throw error;
    }
    setSaved(true);
    await wakeBackground();
  }

  return (
    <form class="row note" onSubmit={submit}>
      <textarea
        class="grow"
        rows={1}
        dir="auto"
        aria-label={t("note")}
        placeholder={t(isSaved ? "noteSaved" : thread ? "noteForThread" : "notePlaceholder")}
        value={text}
        onInput={({ currentTarget }) => {
          setText(currentTarget.value);
          setSaved(false);
        }}
        onKeyDown={(event) => event.key === "Enter" && !event.shiftKey && !event.isComposing && submit(event)}
      />
      {text.trim() && (
        <button type="submit" class="primary">
          {t("noteSave")}
        </button>
      )}
      <span class="unseen" aria-live="polite">
        {isSaved && t("noteSaved")}
      </span>
      {children}
    </form>
  );
}
