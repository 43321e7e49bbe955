import { CircleCheck, Eye, EyeOff, HardDrive, type LucideIcon, Send } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { browser } from "wxt/browser";
import { openPanel } from "@/lib/browser/platform";
import { start } from "@/lib/browser/tabs";
import { CHAT_SITES } from "@/lib/sites/registry";
import { readSettings } from "@/lib/store/settings";
import { focusOn } from "@/lib/ui/catch-focus";
import { EmbedderCard } from "@/lib/ui/embedder-card";
import { Logo } from "@/lib/ui/logo";
import { mountPage, nameDocument } from "@/lib/ui/mount-page";
import { NewSitesNotice } from "@/lib/ui/new-sites-notice";
import { SampleButton } from "@/lib/ui/sample-button";
import { SettingsCard } from "@/lib/ui/settings-card";
import { t } from "@/lib/ui/translate";
import { useLive } from "@/lib/ui/use-live";
import { WithheldSitesNotice } from "@/lib/ui/withheld-sites-notice";
import "./style.css";

const FACTS: ["recorded" | "skipped" | "stays" | "leaves", LucideIcon][] = [
  ["recorded", Eye],
  ["skipped", EyeOff],
  ["stays", HardDrive],
  ["leaves", Send],
];

function reveal(section: HTMLElement | null): void {
  focusOn(section, { preventScroll: true });
  section?.scrollIntoView({ block: "nearest" });
}

/** It takes the place of the Start button, and so its focus if that was just pressed. */
function Started({ isNew }: { isNew: boolean }): JSX.Element {
  return (
    <section
      ref={isNew ? reveal : undefined}
      class="notice stack started"
      aria-labelledby="started"
      aria-describedby="try"
    >
      <h2 id="started" class="row">
        <CircleCheck size={18} />
        {t("welcomeStarted")}
      </h2>
      <p id="try">{t("welcomeTry")}</p>
      <div class="sites">
        {CHAT_SITES.map(({ id, name, newChatUrl }) => (
          <a key={id} class="button" href={newChatUrl} target="_blank" rel="noreferrer">
            {name}
          </a>
        ))}
      </div>
      <p>{t("welcomePin")}</p>
      <div class="row wrap">
        <button type="button" onClick={openPanel}>
          {t("openPanel")}
        </button>
        <button type="button" onClick={() => browser.runtime.openOptionsPage()}>
          {t("settings")}
        </button>
      </div>
    </section>
  );
}

function Welcome(): JSX.Element {
  const settings = useLive(readSettings, []);
  const [isPressed, setPressed] = useState(false);
  function begin(): Promise<void> {
    setPressed(true);
    return start();
  }
  return (
    <main class="stack">
      <header class="stack">
        <Logo size={48} />
        <h1>{t("welcomeTitle")}</h1>
        <p class="muted lead">{t("welcomeLead")}</p>
      </header>
      {settings && <NewSitesNotice settings={settings} wanted={new URLSearchParams(location.search).get("site")} />}
      {settings && <WithheldSitesNotice settings={settings} />}
      <ul class="card stack facts">
        {FACTS.map(([fact, Icon]) => (
          <li key={fact}>
            <Icon size={18} />
            <h2>{t(`welcome_${fact}`)}</h2>
            <p class="muted">{t(`welcome_${fact}Text`)}</p>
          </li>
        ))}
      </ul>
      {settings?.startedAt !== undefined ? (
        <Started isNew={isPressed} />
      ) : (
        <div class="row wrap start">
          <button type="button" class="primary" disabled={!settings} onClick={begin}>
            {t("start")}
          </button>
          <span class="muted">{t("welcomeNotYet")}</span>
        </div>
      )}
      <div class="stack extras">
        <h2>{t("welcomeExtras")}</h2>
        <SettingsCard title={t("welcomeSampleTitle")} text={t("welcomeSample")}>
          <div class="row">
            <SampleButton onAdd={openPanel} />
          </div>
        </SettingsCard>
        <EmbedderCard />
      </div>
    </main>
  );
}

nameDocument(t("welcome"));
mountPage(<Welcome />);
