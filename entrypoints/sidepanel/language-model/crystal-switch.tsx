import type { JSX } from "preact";
import { useId } from "preact/hooks";
import type { Connection } from "@/lib/models/language/connect";
import { t } from "@/lib/ui/translate";

interface Props {
  api: Connection["api"];
  isOn: boolean;
  onChange(isOn: boolean): void;
}

/** Whether the model writes crystals, and what more that sends. */
export function CrystalSwitch({ api, isOn, onChange }: Props): JSX.Element {
  const note = useId();
  return (
    <div>
      <label>
        <input
          type="checkbox"
          checked={isOn}
          aria-describedby={note}
          onChange={({ currentTarget }) => onChange(currentTarget.checked)}
        />
        {t("lmCrystals")}
      </label>
      <p id={note} class="muted small">
        {t("lmCrystalsNote")} {api !== "chrome" && t("lmCrystalsSends")}
      </p>
    </div>
  );
}
