import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "@/lib/ui/translate";

interface Props {
  label: string;
  text: string;
  longest: number;
  /** Says what an empty text means. Without it, an empty text can't be saved. */
  placeholder?: string;
  save(text: string): Promise<unknown>;
  close(isSaved: boolean): void;
}

/** Edits a line in place: Enter saves it and Escape leaves it as it was. */
export function InlineEdit({ label, text, longest, placeholder, save, close }: Props): JSX.Element {
  const field = useRef<HTMLTextAreaElement>(null);
  const [draft, setDraft] = useState(text);
  const canSave = draft.trim() !== "" || placeholder !== undefined;
  useLayoutEffect(() => {
    field.current?.focus();
    field.current?.select();
  }, []);

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (!canSave) return;
    const isChanged = draft.trim() !== text;
    if (isChanged) await save(draft);
    close(isChanged);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.isComposing) return;
    if (event.key === "Escape") close(false);
    if (event.key === "Enter" && !event.repeat) void submit(event);
  }

  return (
    <form class="note grow inline-edit" onSubmit={submit}>
      <textarea
        ref={field}
        rows={1}
        dir="auto"
        aria-label={label}
        maxLength={longest}
        placeholder={placeholder}
        value={draft}
        onInput={({ currentTarget }) => setDraft(currentTarget.value)}
        onKeyDown={onKeyDown}
      />
      <button type="button" onClick={() => close(false)}>
        {t("cancel")}
      </button>
      <button type="submit" class="primary" disabled={!canSave}>
        {t("saveEdit")}
      </button>
    </form>
  );
}
