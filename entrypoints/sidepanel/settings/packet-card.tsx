import type { JSX } from "preact";
import { saveSettings } from "@/lib/browser/tabs";
import { PACKET_BUDGETS } from "@/lib/packet/sizes";
import { PacketSize } from "@/lib/store/settings";
import { SettingsCard } from "@/lib/ui/settings-card";
import { t } from "@/lib/ui/translate";
import { pastesLink } from "../route";

export function PacketCard({ size }: { size: PacketSize }): JSX.Element {
  return (
    <SettingsCard title={t("settingsPacket")} text={t("settingsPacketText")}>
      <label>
        <span class="grow">{t("packetSize")}</span>
        <select
          value={size}
          onChange={({ currentTarget: { value } }) => saveSettings(() => ({ packetSize: PacketSize.parse(value) }))}
        >
          {PacketSize.options.map((one) => (
            <option key={one} value={one}>
              {t("sizeWithLength", t(`size_${one}`), PACKET_BUDGETS[one])}
            </option>
          ))}
        </select>
      </label>
      <p>
        <a href={pastesLink()}>{t("pastes")}</a>
      </p>
    </SettingsCard>
  );
}
