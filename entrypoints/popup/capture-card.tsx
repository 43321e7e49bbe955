import type { JSX } from "preact";
import { saveSettings } from "@/lib/browser/tabs";
import { containerName } from "@/lib/events/event";
import { hasEndpoint } from "@/lib/sites/whole/fetch-chat";
import { isChatPaused, type Settings, toggled } from "@/lib/store/settings";
import { CopyButton } from "@/lib/ui/copy-button";
import { t } from "@/lib/ui/translate";
import { useLive } from "@/lib/ui/use-live";
import { WholeChat } from "@/lib/ui/whole-chat";
import { type ActiveTab, captureStatus } from "./tab-status";

interface SwitchProps {
  label: string;
  isOn: boolean;
  change(settings: Settings, isOn: boolean): Partial<Settings>;
}

function PauseSwitch({ label, isOn, change }: SwitchProps): JSX.Element {
  return (
    <label>
      <input
        type="checkbox"
        checked={isOn}
        onChange={({ currentTarget: { checked } }) => saveSettings((settings) => change(settings, checked))}
      />
      {label}
    </label>
  );
}

export function CaptureCard({ tab, settings }: { tab: ActiveTab; settings: Settings }): JSX.Element {
  const { site, status } = tab;
  const capture = useLive(() => captureStatus(tab, settings), [tab, settings]);
  const diagnostic = status?.diagnostic;
  const chat = status?.route === "chat" ? capture?.chat : undefined;
  const isWholeOffered = chat && site && hasEndpoint(site.id);
  return (
    <section class="card stack capture" aria-label={t("thisTab")}>
      {/* The status changes in height with each switch, and would move it from under the pointer. */}
      <fieldset class="row wrap small">
        <legend class="muted">{t("pause")}</legend>
        {site && status && status.route !== "other" && status.route !== "work" && (
          <PauseSwitch
            label={t("pauseChat")}
            isOn={isChatPaused(settings, site.id, status.chatIds)}
            change={({ pausedChats }, isOn) => ({
              pausedChats: toggled(
                pausedChats,
                status.chatIds.map((id) => containerName(site.id, id)),
                isOn,
              ),
            })}
          />
        )}
        {site && (
          <PauseSwitch
            label={t("pauseSite")}
            isOn={settings.pausedSites.includes(site.id)}
            change={({ pausedSites }, isOn) => ({ pausedSites: toggled(pausedSites, [site.id], isOn) })}
          />
        )}
        <PauseSwitch label={t("pauseAll")} isOn={settings.isPaused} change={(_, isPaused) => ({ isPaused })} />
      </fieldset>
      <div role="status" class={capture?.tone}>
        <strong>{capture?.text}</strong>
        {capture?.advice && !isWholeOffered && <p class="muted small">{capture.advice}</p>}
      </div>
      {isWholeOffered && (
        <WholeChat key={chat.id} source={site.id} chat={chat.id} tab={tab.id} isPartial={chat.isPartial} />
      )}
      {diagnostic && <CopyButton label={t("copyDiagnostic")} text={() => diagnostic} />}
    </section>
  );
}
