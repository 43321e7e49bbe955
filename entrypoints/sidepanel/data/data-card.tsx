import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { changeDataSettings, readDataSettings } from "@/lib/store/data-settings";
import { olderThan, type Target } from "@/lib/store/forgetting/plan";
import { forgettingShare } from "@/lib/store/forgetting/steps";
import { t } from "@/lib/ui/translate";
import { useLive } from "@/lib/ui/use-live";
import { fileSize } from "../files/file-size";
import { pastesLink } from "../route";
import { BackUp } from "./back-up";
import { ExportDialog } from "./export-dialog";
import { ForgetChoice } from "./forget-choice";
import { ForgetDialog } from "./forget-dialog";
import { Schedule } from "./schedule";

const RETENTION_DAYS = [30, 90, 365, 730];

function Retention({ keepsDays }: { keepsDays: number | undefined }): JSX.Element {
  const [asked, setAsked] = useState<{ days: number; target: Target }>();
  function choose(days: number): void {
    if (days) setAsked({ days, target: olderThan(days) });
    else void changeDataSettings({ keepsDays: undefined });
  }
  return (
    <>
      <label>
        <span class="grow">{t("retention")}</span>
        <select
          value={asked?.days ?? keepsDays ?? 0}
          onChange={({ currentTarget }) => choose(Number(currentTarget.value))}
        >
          <option value={0}>{t("retentionOff")}</option>
          {RETENTION_DAYS.map((days) => (
            <option key={days} value={days}>
              {t("retentionDays", days)}
            </option>
          ))}
        </select>
      </label>
      {asked && (
        <ForgetDialog
          target={asked.target}
          title={t("retentionTitle", asked.days)}
          also={{ label: t("retentionConfirm"), act: () => changeDataSettings({ keepsDays: asked.days }) }}
          close={() => setAsked(undefined)}
        />
      )}
    </>
  );
}

/** `children` are the ways to bring data in. */
export function DataCard({ children }: { children: ComponentChildren }): JSX.Element {
  const [settings, share] = [useLive(readDataSettings, []), useLive(forgettingShare, [])];
  const [[usage, setUsage], [isChoosing, setChoosing]] = [useState<number>(), useState(false)];
  const [isExporting, setExporting] = useState(false);
  useEffect(
    () => void navigator.storage.estimate().then((estimate) => setUsage(estimate.usage)),
    [share === undefined],
  );
  return (
    <section class="card stack">
      <h2>{t("settingsData")}</h2>
      <p>{t("backupReminder")}</p>
      <BackUp lastAt={settings?.backedUpAt} />
      <Schedule {...settings} />
      <p class="muted small">{t("backupRestoring")}</p>
      <div class="row">
        <button type="button" onClick={() => setExporting(true)}>
          {t("exportMenu")}
        </button>
      </div>
      {isExporting && <ExportDialog close={() => setExporting(false)} />}
      {children}
      <Retention keepsDays={settings?.keepsDays} />
      <div class="row">
        <span class="grow">{usage !== undefined && t("storageUse", fileSize(usage))}</span>
        <button type="button" onClick={() => setChoosing(true)}>
          {t("forgetMenu")}
        </button>
      </div>
      {share !== undefined && (
        <label>
          {t("forgetBusy")} <progress class="grow" value={share} />
        </label>
      )}
      {isChoosing && <ForgetChoice close={() => setChoosing(false)} />}
      <a href={pastesLink()}>{t("pastes")}</a>
      <a href="/welcome.html" target="_blank" rel="noopener">
        {t("settingsPrivacy")}
      </a>
    </section>
  );
}
