import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { askAsPreview, type Preview } from "@/lib/browser/messages";
import { failureText } from "@/lib/ui/fault-text";
import { Logo } from "@/lib/ui/logo";
import { mountPage, nameDocument } from "@/lib/ui/mount-page";
import { t } from "@/lib/ui/translate";
import { usePlainView } from "./use-plain-view";
import "./style.css";

const ticket = location.hash.slice(1);
const finish = (text?: string): Promise<unknown> => askAsPreview({ type: "output", ticket, text });

function RunPreview(): JSX.Element {
  const [preview, setPreview] = useState<Preview>();
  const [fault, setFault] = useState<string>();
  const main = useRef<HTMLElement>(null);
  const view = usePlainView(main, preview !== undefined);
  useEffect(() => {
    askAsPreview({ type: "preview", ticket }).then(
      (answer) => (answer ? setPreview(answer) : setFault(t("previewExpired"))),
      (error: unknown) => setFault(failureText(error)),
    );
    addEventListener("keydown", ({ key }) => key === "Escape" && finish());
  }, []);
  const alert = fault ?? (view === "covered" ? t("previewCovered") : undefined);
  return (
    <main ref={main}>
      <header class="row">
        <Logo size={20} />
        <h1 class="grow">{t("previewTitle")}</h1>
        {preview && <span class="tag">{t("previewScope", t(`scope_${preview.level}`), preview.text.length)}</span>}
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <section class="output" tabIndex={0} aria-label={t("previewOutput")}>
        {preview ? <pre dir="ltr">{preview.text}</pre> : !fault && <progress aria-label={t("previewRunning")} />}
      </section>
      <footer class="row wrap">
        <p class={alert ? "grow small fault" : "grow small muted"} role="status">
          {alert ?? (preview ? t("previewWarning", preview.site) : t("previewRunning"))}
        </p>
        <div class="row">
          <button type="button" onClick={() => finish()}>
            {t("previewDiscard")}
          </button>
          <button
            type="button"
            class="primary"
            disabled={!preview || view !== "plain"}
            onClick={() => finish(preview?.text)}
          >
            {t("previewInsert")}
          </button>
        </div>
      </footer>
    </main>
  );
}

nameDocument(t("previewTitle"));
mountPage(<RunPreview />);
