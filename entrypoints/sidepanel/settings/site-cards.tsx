import { Fragment, type JSX } from "preact";
import { saveSettings } from "@/lib/browser/tabs";
import { CHAT_SITES, WORK_SITES } from "@/lib/sites/registry";
import type { Site } from "@/lib/sites/site";
import { HandoffMode, handoffMode, type Settings, withSitesOn } from "@/lib/store/settings";
import { NewSitesNotice } from "@/lib/ui/new-sites-notice";
import { SettingsCard } from "@/lib/ui/settings-card";
import { t } from "@/lib/ui/translate";

const isOn = ({ startedAt, askedSites, pausedSites }: Settings, site: string): boolean =>
  !pausedSites.includes(site) && (startedAt === undefined || askedSites.includes(site));

function SiteSwitch({ site: { id, name }, settings }: { site: Site; settings: Settings }): JSX.Element {
  return (
    <label>
      <input
        type="checkbox"
        aria-label={t("settingsRecord", name)}
        checked={isOn(settings, id)}
        onChange={({ currentTarget: { checked } }) => saveSettings((current) => withSitesOn(current, [id], checked))}
      />
      {name}
    </label>
  );
}

function ChatSiteRow({ site, settings }: { site: Site; settings: Settings }): JSX.Element {
  const { id, name } = site;
  return (
    <div class="row">
      <SiteSwitch site={site} settings={settings} />
      <select
        aria-label={t("settingsHandoff", name)}
        value={handoffMode(settings, id)}
        disabled={!isOn(settings, id)}
        onChange={({ currentTarget: { value } }) =>
          saveSettings(({ handoff }) => ({ handoff: { ...handoff, [id]: HandoffMode.parse(value) } }))
        }
      >
        {HandoffMode.options.map((mode) => (
          <option key={mode} value={mode}>
            {t(`mode_${mode}`)}
          </option>
        ))}
      </select>
    </div>
  );
}

export function ChatSitesCard({ settings }: { settings: Settings }): JSX.Element {
  return (
    <SettingsCard title={t("settingsSites")} text={t("settingsSitesText")}>
      <NewSitesNotice settings={settings} />
      <div class="stack site-rows">
        <div class="row small muted" aria-hidden="true">
          <span>{t("settingsRecordColumn")}</span>
          <span>{t("settingsHandoffColumn")}</span>
        </div>
        {CHAT_SITES.map((site) => (
          <ChatSiteRow key={site.id} site={site} settings={settings} />
        ))}
      </div>
    </SettingsCard>
  );
}

export function WorkSitesCard({ settings }: { settings: Settings }): JSX.Element {
  return (
    <SettingsCard title={t("settingsWork")} text={t("settingsWorkText")}>
      {WORK_SITES.map((site) => (
        <Fragment key={site.id}>
          <SiteSwitch site={site} settings={settings} />
          {site.id === "github" && (
            <label class="indented">
              <input
                type="checkbox"
                checked={settings.recordsPrivateRepositories}
                disabled={settings.pausedSites.includes(site.id)}
                onChange={({ currentTarget: { checked } }) =>
                  saveSettings(() => ({ recordsPrivateRepositories: checked }))
                }
              />
              {t("settingsPrivateRepositories")}
            </label>
          )}
        </Fragment>
      ))}
    </SettingsCard>
  );
}
