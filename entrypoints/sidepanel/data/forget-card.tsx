import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { changeDataSettings, readDataSettings } from "@/lib/store/data-settings";
import { olderThan, type Target } from "@/lib/store/forgetting/plan";
import { readForgetting } from "@/lib/store/forgetting/progress";
import { SettingsCard } from "@/lib/ui/settings-card";
import { t } from "@/lib/ui/translate";
import { useLive } from "@/lib/ui/use-live";
import { fileSize } from "../files/file-size";
import { ForgetChoice } from "./forget-choice";
import { ForgetDialog } from "./forget-dialog";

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

export function ForgetCard(): JSX.Element {
  const [settings, forgetting] = [useLive(readDataSettings, []), useLive(readForgetting, [])];
  const [[usage, setUsage], [isChoosing, setChoosing]] = [useState<number>(), useState(false)];
  useEffect(
    () => void navigator.storage.estimate().then((estimate) => setUsage(estimate.usage)),
    [forgetting === undefined],
  );
  return (
    <SettingsCard title={t("forgetCardTitle")} text={t("forgetCardText")}>
      <Retention keepsDays={settings?.keepsDays} />
      <div class="row wrap">
        <button type="button" aria-haspopup="dialog" onClick={() => setChoosing(true)}>
          {t("forgetMenu")}
        </button>
        <span class="muted small">{usage !== undefined && t("storageUse", fileSize(usage))}</span>
      </div>
      {forgetting && !forgetting.isLong && (
        <label>
          {t("forgetBusy")} <progress class="grow" value={forgetting.share} />
        </label>
      )}
      {isChoosing && <ForgetChoice close={() => setChoosing(false)} />}
    </SettingsCard>
  );
}
