import type { JSX } from "preact";
import { changeAskSettings, LIMIT_RANGES, readAskSettings } from "@/lib/ask/settings";
import { LIMITS } from "@/lib/shell/options";
import { SettingsCard } from "@/lib/ui/settings-card";
import { t } from "@/lib/ui/translate";
import { useLive } from "@/lib/ui/use-live";

const USUAL = { outputKiB: LIMITS.model.outputBytes / 1024, seconds: LIMITS.model.milliseconds / 1000 };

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
  if (!settings) return null;
  return (
    <SettingsCard title={t("askCardTitle")} text={t("askCardIntro")}>
      <Limit name="outputKiB" value={settings.outputKiB} />
      <Limit name="seconds" value={settings.seconds} />
    </SettingsCard>
  );
}
