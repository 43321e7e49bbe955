import { Download } from "lucide-preact";
import type { JSX } from "preact";
import type { Crystal } from "@/lib/store/crystals";
import { t } from "@/lib/ui/translate";
import { download } from "../download";
import { exportOne } from "./export";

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
