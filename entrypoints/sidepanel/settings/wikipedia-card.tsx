import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { browser } from "wxt/browser";
import { changeAskSettings, readAskSettings, turnOnWikipedia } from "@/lib/ask/settings";
import { removeArticles } from "@/lib/ask/wikipedia/articles";
import { WIKIPEDIA_ORIGINS } from "@/lib/ask/wikipedia/client";
import { Alert } from "@/lib/ui/alert";
import { ConfirmButton } from "@/lib/ui/confirm-button";
import { SettingsCard } from "@/lib/ui/settings-card";
import { t } from "@/lib/ui/translate";
import { useLive } from "@/lib/ui/use-live";

const ACCESS = { origins: WIKIPEDIA_ORIGINS };

async function turnOff(): Promise<void> {
  await changeAskSettings({ usesWikipedia: false });
  await removeArticles();
  await browser.permissions.remove(ACCESS);
}

export function WikipediaCard(): JSX.Element | null {
  const settings = useLive(readAskSettings, []);
  const [isRefused, setRefused] = useState(false);
  if (!settings) return null;
  const isOn = settings.usesWikipedia === true;

  async function turnOn(): Promise<void> {
    const isAllowed = await browser.permissions.request(ACCESS);
    setRefused(!isAllowed);
    if (isAllowed) await turnOnWikipedia();
  }

  return (
    <SettingsCard title={t("askWikipediaTitle")} text={t("askWikipediaSends")} isOn={isOn}>
      {!isOn && <p class="muted small">{t("askWikipediaScope")}</p>}
      <div class="row">
        {isOn ? (
          <ConfirmButton
            label={t("askWikipediaOff")}
            question={t("askWikipediaOffTitle")}
            consequence={t("askWikipediaOffKeeps")}
            answer={t("lmTurnOff")}
            act={turnOff}
          />
        ) : (
          <button type="button" onClick={turnOn}>
            {t("askWikipediaOn")}
          </button>
        )}
      </div>
      {isRefused && <Alert>{t("askWikipediaRefused")}</Alert>}
    </SettingsCard>
  );
}
