import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { SettingsCard } from "@/lib/ui/settings-card";
import { t } from "@/lib/ui/translate";
import { ExportDialog } from "./export-dialog";

export function ExportCard(): JSX.Element {
  const [isExporting, setExporting] = useState(false);
  return (
    <SettingsCard title={t("exportCardTitle")} text={t("exportCardText")}>
      <div class="row">
        <button type="button" aria-haspopup="dialog" onClick={() => setExporting(true)}>
          {t("exportMenu")}
        </button>
      </div>
      {isExporting && <ExportDialog close={() => setExporting(false)} />}
    </SettingsCard>
  );
}
