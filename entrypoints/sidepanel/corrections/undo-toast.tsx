import { X } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { wakeBackground } from "@/lib/browser/messages";
import { type Done, undo } from "@/lib/threads/corrections/record";
import { t } from "@/lib/ui/translate";
import "./style.css";

const SHOWN_MS = 30_000;

interface Notice {
  text: string;
  /** The change to take back, and the view in which it was made. */
  undoable?: { done: Done; from: string };
}

let show: (notice: Notice) => void = () => undefined;

/** Waits for a correction, and says `text` with an offer to undo it. */
export async function announce(text: string, correction: Promise<Done>): Promise<Done> {
  const from = location.hash;
  const done = await correction;
  show({ text, undoable: { done, from } });
  await wakeBackground();
  return done;
}

const isUndoKey = ({ key, ctrlKey, metaKey, shiftKey, target }: KeyboardEvent): boolean =>
  key === "z" &&
  (ctrlKey || metaKey) &&
  !shiftKey &&
  !(target instanceof Element && target.closest("input, textarea, dialog"));

export function UndoToast(): JSX.Element {
  const [notice, setNotice] = useState<Notice>();
  const [toast, undoButton] = [useRef<HTMLDivElement>(null), useRef<HTMLButtonElement>(null)];
  show = setNotice;

  async function takeBack(): Promise<void> {
    if (!notice?.undoable) return;
    const { done, from } = notice.undoable;
    setNotice(undefined);
    await undo(done);
    if (done.before) location.hash = from;
    setNotice({ text: t("undone") });
    await wakeBackground();
  }

  useLayoutEffect(() => {
    if (!notice) return;
    const timer = setInterval(
      () => toast.current?.matches(":hover, :has(:focus-visible)") || setNotice(undefined),
      SHOWN_MS,
    );
    const onKeyDown = (event: KeyboardEvent): unknown => isUndoKey(event) && undoButton.current?.click();
    addEventListener("keydown", onKeyDown);
    return () => {
      clearInterval(timer);
      removeEventListener("keydown", onKeyDown);
    };
  }, [notice]);

  // A live region is announced only if it was there before its text.
  return (
    <div aria-live="polite">
      {notice && (
        <div ref={toast} class="row toast">
          <p class="grow clamp" dir="auto">
            {notice.text}
          </p>
          {notice.undoable && (
            <button ref={undoButton} type="button" aria-keyshortcuts="Control+Z Meta+Z" onClick={takeBack}>
              {t("undo")}
            </button>
          )}
          <button type="button" class="quiet" aria-label={t("close")} onClick={() => setNotice(undefined)}>
            <X size={14} />
          </button>
        </div>
      )}
    </div>
  );
}
