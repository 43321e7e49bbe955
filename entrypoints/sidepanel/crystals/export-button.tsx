import { Download } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Crystal } from "@/lib/store/crystals";
import { t } from "@/lib/ui/translate";
import { tell } from "../corrections/undo-toast";
import { download } from "../download";
import { exportMany, exportOne } from "./export";
import { listCrystals, type ReviewFilter } from "./listing";

export function ExportButton({ crystal }: { crystal: Crystal }): JSX.Element {
  async function save(): Promise<void> {
    const { name, text } = await exportOne(crystal);
    download(name, text);
  }
  return (
    <button type="button" class="quiet" aria-label={t("crystalExport")} title={t("crystalExport")} onClick={save}>
      <Download size={14} />
    </button>
  );
}

/** While it works it counts, and a second press cancels. */
export function ExportAll({ review, count }: { review?: ReviewFilter; count: number }): JSX.Element {
  const [work, setWork] = useState<{ done: number; stop: AbortController }>();
  async function save(): Promise<void> {
    const stop = new AbortController();
    const onProgress = (done: number): void => setWork({ done, stop });
    onProgress(0);
    try {
      const crystals = (await listCrystals({ review }, Infinity)).map(({ crystal }) => crystal);
      const { name, text } = await exportMany(crystals, review, { signal: stop.signal, onProgress });
      download(name, text);
      tell({ text: t("libraryExported", name) });
    } catch (error) {
      if (!stop.signal.aborted) throw error;
    } finally {
      setWork(undefined);
    }
  }
  // The second click of a double click would cancel the first.
  const press = ({ detail }: MouseEvent): unknown => detail > 1 || (work ? work.stop.abort() : save());
  return (
    <>
      {work && <progress class="exporting" value={work.done} max={count} aria-label={t("libraryExporting")} />}
      <button type="button" disabled={!count} onClick={press}>
        {!work && <Download size={14} />}
        {work ? t("cancel") : review ? t("libraryExportSome", count) : t("libraryExportAll")}
      </button>
    </>
  );
}
