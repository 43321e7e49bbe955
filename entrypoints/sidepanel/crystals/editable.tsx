import { Pencil } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { editCrystal } from "@/lib/browser/review";
import { LONGEST_BODY, LONGEST_TITLE } from "@/lib/crystals/review";
import { reasonText } from "@/lib/ui/fault-text";
import { t } from "@/lib/ui/translate";
import { tell } from "../corrections/undo-toast";
import { useLasting } from "../use-lasting";

type Field = "title" | "body";

interface Draft {
  text: string;
  /** What was stored when the edit began. */
  base: string;
}

interface EditorProps {
  id: string;
  field: Field;
  /** Nothing once the crystal is gone. */
  stored: string | undefined;
  draft: Draft;
  change(draft: Draft | undefined): void;
}

const SAVE_KEY = navigator.userAgent.includes("Mac") ? "⌘ Enter" : "Ctrl+Enter";
/** The key code of a key that an IME has taken, where `isComposing` is already false. */
const IME_KEY = 229;

const LONGEST = { title: LONGEST_TITLE, body: LONGEST_BODY };

/** The store refuses these too, but not in the user's language. */
function faultIn(text: string, field: Field): string | undefined {
  if (!text) return t("crystalEmptyDraft");
  return text.length > LONGEST[field] ? t("crystalLongDraft", LONGEST[field]) : undefined;
}

function Editor({ id, field, stored, draft, change }: EditorProps): JSX.Element {
  const box = useRef<HTMLTextAreaElement>(null);
  const [failure, setFailure] = useState<string>();
  const [isSaving, setSaving] = useState(false);
  useLayoutEffect(() => {
    box.current?.setSelectionRange(0, field === "title" ? draft.text.length : 0);
    box.current?.focus({ preventScroll: true });
  }, []);

  async function save(event: Event): Promise<void> {
    event.preventDefault();
    const fault = faultIn(draft.text.trim(), field);
    setFailure(fault);
    if (isSaving || fault) return;
    setSaving(true);
    try {
      if (draft.text.trim() !== stored) await editCrystal(id, { [field]: draft.text });
      change(undefined);
    } catch (error) {
      setFailure(t("crystalSaveFailed", reasonText(error)));
      setSaving(false);
    }
  }

  function discard(): void {
    change(undefined);
    if (draft.text !== draft.base) tell({ text: t("crystalDraftDiscarded"), takeBack: () => change(draft) });
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.isComposing || event.keyCode === IME_KEY) return;
    if (event.key === "Escape") discard();
    if (event.key === "Enter" && (event.metaKey || event.ctrlKey || field === "title")) void save(event);
  }

  return (
    <form class={`note stack crystal-editor of-${field}`} onSubmit={save}>
      {field === "title" && stored !== undefined && <h1 class="unseen">{stored}</h1>}
      <textarea
        ref={box}
        dir="auto"
        aria-label={t(`crystalField_${field}`)}
        aria-keyshortcuts="Control+Enter Meta+Enter"
        aria-invalid={failure !== undefined}
        readOnly={isSaving}
        value={draft.text}
        onInput={({ currentTarget }) => change({ ...draft, text: currentTarget.value })}
        onKeyDown={onKeyDown}
      />
      {stored !== draft.base && !isSaving && (
        <p class="notice" role="alert">
          {t(stored === undefined ? "crystalGoneUnderDraft" : "crystalChangedUnderDraft")}
        </p>
      )}
      {failure && (
        <p class="notice danger" role="alert">
          {failure}
        </p>
      )}
      <div class="row">
        <p class="grow small muted">{t("crystalSaveHint", SAVE_KEY)}</p>
        <button type="button" onClick={discard}>
          {t("cancel")}
        </button>
        <button type="submit" class="primary" disabled={stored === undefined}>
          {t("saveEdit")}
        </button>
      </div>
    </form>
  );
}

type Props = Pick<EditorProps, "id" | "field" | "stored"> & { children: ComponentChildren };

/** A crystal's title or text, with a pencil that edits it in place. A draft outlasts a look at a source. */
export function Editable({ id, field, stored, children }: Props): JSX.Element | null {
  const [draft, change] = useLasting<Draft | undefined>(`draft ${field} ${id}`, undefined);
  const [pencil, wasEditing] = [useRef<HTMLButtonElement>(null), useRef(false)];
  useLayoutEffect(() => {
    if (wasEditing.current && !draft) pencil.current?.focus();
    wasEditing.current = draft !== undefined;
  }, [draft]);
  if (draft) return <Editor id={id} field={field} stored={stored} draft={draft} change={change} />;
  if (stored === undefined) return null;
  const label = t(`crystalEdit_${field}`);
  return (
    <div class={`editable of-${field}`}>
      <button
        ref={pencil}
        type="button"
        class="quiet pencil"
        aria-label={label}
        title={label}
        onClick={() => change({ text: stored, base: stored })}
      >
        <Pencil size={14} />
      </button>
      {children}
    </div>
  );
}
