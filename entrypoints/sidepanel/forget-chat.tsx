import { Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { wakeBackground } from "@/lib/browser/messages";
import type { Container } from "@/lib/events/event";
import { forgetContainer } from "@/lib/store/forget";
import { t } from "@/lib/ui/translate";
import { CancelOr } from "./corrections/modal";

export function ForgetChat({ container }: { container: Container }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  async function forget(): Promise<void> {
    await forgetContainer(container.key);
    location.hash = "#threads";
    await wakeBackground();
  }
  return (
    <>
      <button
        type="button"
        class="quiet"
        aria-label={t("forget")}
        title={t("forget")}
        onClick={() => dialog.current?.showModal()}
      >
        <Trash2 size={15} />
      </button>
      <dialog ref={dialog} class="card" aria-labelledby="forget-title">
        <form method="dialog" class="stack">
          <h2 id="forget-title">{t("forgetTitle")}</h2>
          <p>{t("forgetText")}</p>
          <CancelOr kind="destructive" confirm={forget}>
            {t("forget")}
          </CancelOr>
        </form>
      </dialog>
    </>
  );
}
