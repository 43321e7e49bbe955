import type { ComponentChildren, JSX } from "preact";
import type { Settings } from "@/lib/store/settings";
import { focusOn } from "@/lib/ui/catch-focus";
import { EmbedderCard } from "@/lib/ui/embedder-card";
import { t } from "@/lib/ui/translate";
import { AskCard } from "../ask/ask-card";
import { BackupCard } from "../data/backup-card";
import { ExportCard } from "../data/export-card";
import { ForgetCard } from "../data/forget-card";
import type { Importer } from "../imports/buttons";
import { ImportCard } from "../imports/import-card";
import { LanguageModelCard } from "../language-model/language-model-card";
import { LinkCard } from "../link/link-card";
import { AccessCard } from "./access-card";
import { PacketCard } from "./packet-card";
import { ShortcutsCard } from "./shortcuts-card";
import { ChatSitesCard, WorkSitesCard } from "./site-cards";
import { WikipediaCard } from "./wikipedia-card";
import "./style.css";

/** What everyone needs comes first, and what is off until it is asked for comes last. */
const GROUPS = ["recording", "data", "models", "access"] as const;
type GroupName = (typeof GROUPS)[number];

const headingId = (name: GroupName): string => `settings-${name}`;

/** A link can't do this: the hash names the view. */
function jumpTo(name: GroupName): void {
  const heading = document.getElementById(headingId(name));
  heading?.scrollIntoView();
  focusOn(heading, { preventScroll: true });
}

function Group({
  name,
  note,
  children,
}: {
  name: GroupName;
  note: ComponentChildren;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div class="stack settings-group">
      <div>
        <h2 id={headingId(name)}>{t(`settingsGroup_${name}`)}</h2>
        <p class="muted small">{note}</p>
      </div>
      {children}
    </div>
  );
}

export function SettingsView({ settings, importFiles }: Importer & { settings: Settings }): JSX.Element {
  const privacy = (
    <a href="/welcome.html" target="_blank" rel="noopener">
      {t("settingsPrivacy")}
    </a>
  );
  return (
    <>
      <h1 class="unseen">{t("settings")}</h1>
      <fieldset class="row wrap settings-index" aria-label={t("settingsIndex")}>
        {GROUPS.map((name) => (
          <button key={name} type="button" onClick={() => jumpTo(name)}>
            {t(`settingsGroup_${name}`)}
          </button>
        ))}
      </fieldset>
      <Group name="recording" note={privacy}>
        <ChatSitesCard settings={settings} />
        <WorkSitesCard settings={settings} />
        <PacketCard size={settings.packetSize} />
        <ShortcutsCard />
      </Group>
      <Group name="data" note={t("backupReminder")}>
        <BackupCard />
        <ImportCard importFiles={importFiles} />
        <ExportCard />
        <ForgetCard />
      </Group>
      <Group name="models" note={t("settingsModelsText")}>
        <EmbedderCard />
        <LanguageModelCard />
        <WikipediaCard />
        <AskCard />
      </Group>
      <Group name="access" note={t("settingsAccessText")}>
        <AccessCard />
        <LinkCard />
      </Group>
    </>
  );
}
