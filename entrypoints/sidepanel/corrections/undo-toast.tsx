import { X } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { wakeBackground } from "@/lib/browser/messages";
import { type Done, undo } from "@/lib/threads/corrections/record";
import { failureText } from "@/lib/ui/fault-text";
import { t } from "@/lib/ui/translate";
import { SLOW_MS } from "../reading";
import "./style.css";

const SHOWN_MS = 30_000;

interface Notice {
  text: string;
  takeBack?(): unknown;
  /** Stops the work that the text tells of. */
  cancel?(): void;
}

let show: (notice?: Notice) => void = () => undefined;

/** Says something at the foot of the panel, in place of what was said before. */
export const tell = (notice: Notice): void => show(notice);

/** Waits for a correction, and says `text` with an offer to undo it. */
export async function announce(text: string, correction: Promise<Done>): Promise<Done> {
  const from = location.hash;
  // During an import it waits its turn to write.
  const timer = setTimeout(() => show({ text: t("correcting") }), SLOW_MS);
  const done = await correction
    .catch((error: unknown) => {
      show(undefined);
      throw error;
    })
    .finally(() => clearTimeout(timer));
  async function takeBack(): Promise<void> {
    await undo(done);
    if (done.before) location.hash = from;
    void wakeBackground();
  }
  show({ text, takeBack });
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
  const cameFrom = useRef<HTMLElement>(null);
  show = setNotice;

  /** The buttons are about to go, and the focus would go with them. */
  function replace(next?: Notice): void {
    const heir = cameFrom.current?.isConnected
      ? cameFrom.current
      : document.querySelector<HTMLElement>(".view h1[tabindex]");
    if (toast.current?.contains(document.activeElement)) heir?.focus({ preventScroll: true });
    setNotice(next);
  }

  function onFocusIn({ relatedTarget }: FocusEvent): void {
    if (relatedTarget instanceof HTMLElement && !toast.current?.contains(relatedTarget))
      cameFrom.current = relatedTarget;
  }

  async function takeBack(): Promise<void> {
    replace();
    try {
      await notice?.takeBack?.();
      setNotice({ text: t("undone") });
    } catch (error) {
      setNotice({ text: failureText(error, "undoFailed") });
    }
  }

  useLayoutEffect(() => {
    if (!notice || notice.cancel) return;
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
        <div ref={toast} class="row toast" onFocusIn={onFocusIn}>
          <p class="grow" dir="auto">
            {notice.text}
          </p>
          {notice.takeBack && (
            <>
              <div class="unseen">{t("undoKey")}</div>
              <button
                ref={undoButton}
                type="button"
                aria-live="off"
                aria-keyshortcuts="Control+Z Meta+Z"
                onClick={takeBack}
              >
                {t("undo")}
              </button>
            </>
          )}
          {notice.cancel ? (
            <button type="button" onClick={() => [replace(), notice.cancel?.()]}>
              {t("cancel")}
            </button>
          ) : (
            <button type="button" class="quiet" aria-label={t("close")} title={t("close")} onClick={() => replace()}>
              <X size={14} />
            </button>
          )}
        </div>
      )}
    </div>
  );
}
