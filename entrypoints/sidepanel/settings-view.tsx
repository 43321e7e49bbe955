import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Browser, browser } from "wxt/browser";
import { openShortcutSettings } from "@/lib/browser/platform";
import { saveSettings } from "@/lib/browser/tabs";
import { PACKET_BUDGETS } from "@/lib/packet/sizes";
import { CHAT_SITES, WORK_SITES } from "@/lib/sites/registry";
import type { Site } from "@/lib/sites/site";
import { HandoffMode, handoffMode, PacketSize, type Settings, withSitesOn } from "@/lib/store/settings";
import { EmbedderCard } from "@/lib/ui/embedder-card";
import { NewSitesNotice } from "@/lib/ui/new-sites-notice";
import { SampleButton } from "@/lib/ui/sample-button";
import { t } from "@/lib/ui/translate";
import { AccessCard } from "./access";
import { AskCard } from "./ask/ask-card";
import { DataCard } from "./data/data-card";
import { ImportButtons } from "./imports/buttons";
import { LanguageModelCard } from "./language-model-card";
import { LinkCard } from "./link/link-card";

const isOn = ({ startedAt, askedSites, pausedSites }: Settings, site: string): boolean =>
  !pausedSites.includes(site) && (startedAt === undefined || askedSites.includes(site));

function SiteSwitch({ site: { id, name }, settings }: { site: Site; settings: Settings }): JSX.Element {
  return (
    <label class="grow">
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

function Shortcuts(): JSX.Element {
  const [commands, setCommands] = useState<Browser.commands.Command[]>([]);
  useEffect(
    () => void browser.commands.getAll().then((all) => setCommands(all.filter((command) => command.description))),
    [],
  );
  return (
    <section class="card stack">
      <h2>{t("settingsShortcuts")}</h2>
      {commands.map(({ name, description, shortcut }) => (
        <div key={name} class="row">
          <span class="grow">{description}</span>
          <button type="button" title={t("settingsShortcutChange")} onClick={openShortcutSettings}>
            {shortcut || t("settingsShortcutUnset")}
          </button>
        </div>
      ))}
    </section>
  );
}

export function SettingsView({
  settings,
  importFiles,
}: {
  settings: Settings;
  importFiles: (files: File[]) => void;
}): JSX.Element {
  return (
    <>
      <section class="card stack">
        <h2>{t("settingsSites")}</h2>
        <p class="muted small">{t("settingsSitesText")}</p>
        <NewSitesNotice settings={settings} />
        {CHAT_SITES.map((site) => (
          <ChatSiteRow key={site.id} site={site} settings={settings} />
        ))}
      </section>
      <section class="card stack">
        <h2>{t("settingsWork")}</h2>
        <p class="muted small">{t("settingsWorkText")}</p>
        {WORK_SITES.map((site) => (
          <SiteSwitch key={site.id} site={site} settings={settings} />
        ))}
        <label>
          <input
            type="checkbox"
            checked={settings.recordsPrivateRepositories}
            disabled={settings.pausedSites.includes("github")}
            onChange={({ currentTarget: { checked } }) => saveSettings(() => ({ recordsPrivateRepositories: checked }))}
          />
          {t("settingsPrivateRepositories")}
        </label>
      </section>
      <section class="card stack">
        <h2>{t("settingsPacket")}</h2>
        <label>
          <span class="grow">{t("packetSize")}</span>
          <select
            value={settings.packetSize}
            onChange={({ currentTarget: { value } }) => saveSettings(() => ({ packetSize: PacketSize.parse(value) }))}
          >
            {PacketSize.options.map((size) => (
              <option key={size} value={size}>
                {t("sizeWithLength", t(`size_${size}`), PACKET_BUDGETS[size])}
              </option>
            ))}
          </select>
        </label>
      </section>
      <EmbedderCard />
      <LanguageModelCard />
      <AccessCard />
      <AskCard />
      <LinkCard />
      <Shortcuts />
      <DataCard>
        <p class="muted small">{t("importHint")}</p>
        <div class="row wrap">
          <ImportButtons importFiles={importFiles} />
          <SampleButton />
        </div>
      </DataCard>
    </>
  );
}
