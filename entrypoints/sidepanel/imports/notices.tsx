import type { JSX } from "preact";
import type { UnfinishedImport } from "@/lib/store/meta";
import { replaceUnfinished, unfinishedImports } from "@/lib/store/unfinished-imports";
import { isFruitless } from "@/lib/threads/import/report";
import { isImporting } from "@/lib/threads/pipeline";
import { catchFocus } from "@/lib/ui/catch-focus";
import { CloseButton } from "@/lib/ui/close-button";
import { t } from "@/lib/ui/translate";
import { useLive } from "@/lib/ui/use-live";
import { ForgettingNotice } from "../data/forgetting-notice";
import { ForgottenElsewhere } from "../data/forgotten-elsewhere";
import { ImportButtons, type Importer } from "./buttons";
import { Report } from "./report";
import { Sorting } from "./sorting";
import type { Import, Imports } from "./use-imports";
import { usePolled } from "./use-polled";
import { percent, someOf } from "./wording";
import "./style.css";

/** Earlier reports may fill the room that notices have. */
const reveal = (notice: HTMLElement | null): void => void notice?.scrollIntoView({ block: "nearest" });

function Notice({ source: { names }, share, report, error, cancel, resume, dismiss }: Import): JSX.Element {
  const isFailed = error !== undefined || (report && (isFruitless(report) || report.stopped === "diskFull"));
  const isRunning = !report && error === undefined;
  return (
    <section
      ref={reveal}
      class={`notice import stack ${isFailed ? "danger" : ""}`}
      role={isFailed ? "alert" : "status"}
    >
      <header class="row">
        <h2 class="grow clamp" title={names[0]} dir="auto">
          {someOf(names.slice(0, 1), names.length)}
        </h2>
        {(!report || report.stopped) && (
          <button type="button" onClick={isRunning ? cancel : resume}>
            {t(isRunning ? "importCancel" : report ? "importResume" : "filesTryAgain")}
          </button>
        )}
        {!isRunning && <CloseButton onClick={dismiss} />}
      </header>
      {report && <Report report={report} />}
      {error !== undefined && <p>{t("importFailed", error)}</p>}
      {isRunning && <progress value={share} aria-label={t("importing")} />}
      {isRunning && <p class="muted small">{t("importKeepOpen")}</p>}
    </section>
  );
}

function Unfinished({ records, importFiles }: Importer & { records: UnfinishedImport[] }): JSX.Element | null {
  // An import that is under way, in this panel or another, has a record too.
  if (usePolled(isImporting) !== false) return null;
  return (
    <>
      {records.map(({ id, name, share }) => (
        <section key={id} class="notice import stack" role="status">
          <div class="row">
            <p class="grow">{t("importUnfinished", name, percent(share))}</p>
            <CloseButton onClick={() => replaceUnfinished([id])} />
          </div>
          <div class="row wrap">
            <ImportButtons importFiles={importFiles} />
          </div>
        </section>
      ))}
    </>
  );
}

export function ImportNotices({ list, add, isDragging }: Imports): JSX.Element {
  const records = (useLive(unfinishedImports, []) ?? []).filter(
    ({ name }) => !list.some(({ source }) => source.names[0] === name),
  );
  return (
    <div ref={catchFocus} class="notices">
      {records.length > 0 && <Unfinished records={records} importFiles={add} />}
      {list.map((one) => (
        <Notice key={one.source} {...one} />
      ))}
      <ForgettingNotice />
      <Sorting />
      <ForgottenElsewhere />
      {isDragging && <p class="drop-target">{t("importDrop")}</p>}
    </div>
  );
}
