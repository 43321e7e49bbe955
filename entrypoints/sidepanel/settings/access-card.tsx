import type { JSX } from "preact";
import { HAS_RUN_BUTTON } from "@/lib/browser/run-flag";
import { tellTabsOfSettings } from "@/lib/browser/tabs";
import { clearGrants, readGrants } from "@/lib/store/access";
import { AccessSwitch } from "@/lib/ui/access-switch";
import { ConfirmButton } from "@/lib/ui/confirm-button";
import { SettingsCard } from "@/lib/ui/settings-card";
import { t } from "@/lib/ui/translate";
import { useLive } from "@/lib/ui/use-live";

/** The global setting. */
export function AccessCard(): JSX.Element | null {
  const grants = useLive(readGrants, []);
  if (!grants) return null;
  const hasOwn = Object.keys({ ...grants.chats, ...grants.threads }).length > 0;
  return (
    <SettingsCard title={t("access")} text={t(HAS_RUN_BUTTON ? "accessText" : "accessTextAskOnly")}>
      <AccessSwitch owner="global" place={{}} access={{ level: grants.global, from: "global" }} />
      {hasOwn && (
        <div class="row">
          <p class="grow small muted">{t("accessSomeOwn")}</p>
          <ConfirmButton
            label={t("accessClear")}
            question={t("accessClearTitle")}
            consequence={t("accessClearText", t(`scope_${grants.global}`))}
            answer={t("accessClearConfirm")}
            act={() => clearGrants().then(tellTabsOfSettings)}
          />
        </div>
      )}
    </SettingsCard>
  );
}
