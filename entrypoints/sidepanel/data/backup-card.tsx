import type { JSX } from "preact";
import { readDataSettings } from "@/lib/store/data-settings";
import { SettingsCard } from "@/lib/ui/settings-card";
import { t } from "@/lib/ui/translate";
import { useLive } from "@/lib/ui/use-live";
import { BackUp } from "./back-up";
import { Schedule } from "./schedule";

export function BackupCard(): JSX.Element {
  const settings = useLive(readDataSettings, []);
  return (
    <SettingsCard title={t("backups")} text={t("backupRestoring")}>
      <BackUp lastAt={settings?.backedUpAt} />
      <Schedule {...settings} />
    </SettingsCard>
  );
}
