import type { JSX } from "preact";
import { SampleButton } from "@/lib/ui/sample-button";
import { SettingsCard } from "@/lib/ui/settings-card";
import { t } from "@/lib/ui/translate";
import { ImportButtons, type Importer } from "./buttons";

export function ImportCard({ importFiles }: Importer): JSX.Element {
  return (
    <SettingsCard title={t("importCardTitle")} text={t("importHint")}>
      <div class="row wrap">
        <ImportButtons importFiles={importFiles} />
        <SampleButton />
      </div>
    </SettingsCard>
  );
}
