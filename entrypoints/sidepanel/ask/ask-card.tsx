import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { browser } from "wxt/browser";
import { changeAskSettings, LIMIT_RANGES, readAskSettings, turnOnWikipedia } from "@/lib/ask/settings";
import { removeArticles } from "@/lib/ask/wikipedia/articles";
import { WIKIPEDIA_ORIGINS } from "@/lib/ask/wikipedia/client";
import { LIMITS } from "@/lib/shell/options";
import { t } from "@/lib/ui/translate";
import { useLive } from "@/lib/ui/use-live";
import "./style.css";

const USUAL = { outputKiB: LIMITS.model.outputBytes / 1024, seconds: LIMITS.model.milliseconds / 1000 };
const ACCESS = { origins: WIKIPEDIA_ORIGINS };

/** A number out of range is not stored, and the browser says why. An empty field is the default again. */
function Limit({ name, value }: { name: keyof typeof USUAL; value?: number }): JSX.Element {
  return (
    <label class="limit">
      <span class="grow">{t(`ask_${name}`)}</span>
      <input
        type="number"
        {...LIMIT_RANGES[name]}
        defaultValue={value ?? USUAL[name]}
        placeholder={String(USUAL[name])}
        onChange={({ currentTarget: field }) =>
          field.reportValidity() && changeAskSettings({ [name]: field.value ? field.valueAsNumber : undefined })
        }
      />
    </label>
  );
}

export function AskCard(): JSX.Element | null {
  const settings = useLive(readAskSettings, []);
  const [isRefused, setRefused] = useState(false);
  if (!settings) return null;

  async function turnOn(): Promise<void> {
    const isAllowed = await browser.permissions.request(ACCESS);
    setRefused(!isAllowed);
    if (isAllowed) await turnOnWikipedia();
  }

  async function turnOff(): Promise<void> {
    await changeAskSettings({ usesWikipedia: false });
    await removeArticles();
    await browser.permissions.remove(ACCESS);
  }

  return (
    <section class="card stack ask-card" aria-label={t("ask")}>
      <h2>{t("ask")}</h2>
      <p class="muted small">{t("askCardIntro")}</p>
      <Limit name="outputKiB" value={settings.outputKiB} />
      <Limit name="seconds" value={settings.seconds} />
      <div class="row">
        <h3 class="grow">Wikipedia</h3>
        <span class="tag">{t(settings.usesWikipedia ? "lmOn" : "lmOff")}</span>
      </div>
      <p class="muted small">{t("askWikipediaSends")}</p>
      <p class="muted small">{t(settings.usesWikipedia ? "askWikipediaOffKeeps" : "askWikipediaScope")}</p>
      <div class="row">
        <button type="button" onClick={settings.usesWikipedia ? turnOff : turnOn}>
          {t(settings.usesWikipedia ? "askWikipediaOff" : "askWikipediaOn")}
        </button>
      </div>
      {isRefused && (
        <p class="notice danger" role="alert">
          {t("askWikipediaRefused")}
        </p>
      )}
    </section>
  );
}
