import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { SPOKEN_ON_OPENING } from "@/lib/ui/speech";
import { t } from "@/lib/ui/translate";

/** A dialog that is open for as long as it is drawn. Any submit button in it closes it. */
export function Modal({
  title,
  close,
  children,
}: {
  title: string;
  close(): void;
  children: ComponentChildren;
}): JSX.Element {
  const [dialog, heading] = [useRef<HTMLDialogElement>(null), useId()];
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class="card chooser" aria-labelledby={heading} onClose={close}>
      <form method="dialog" class="stack">
        <h2 id={heading} {...SPOKEN_ON_OPENING}>
          {title}
        </h2>
        {children}
      </form>
    </dialog>
  );
}

/** The last row of a dialog. */
export function CancelOr({
  kind,
  confirm,
  isDisabled,
  children,
}: {
  kind: "primary" | "destructive";
  confirm(): unknown;
  isDisabled?: boolean;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div class="row">
      <button type="submit" class="grow">
        {t("cancel")}
      </button>
      <button type="submit" class={`grow ${kind}`} disabled={isDisabled} onClick={confirm}>
        {children}
      </button>
    </div>
  );
}
