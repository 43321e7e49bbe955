import { CircleCheck, Eye, EyeOff, HardDrive, type LucideIcon, Send } from "lucide-preact";
import type { JSX } from "preact";
import { openPanel } from "@/lib/browser/platform";
import { start } from "@/lib/browser/tabs";
import { CHAT_SITES } from "@/lib/sites/registry";
import { readSettings } from "@/lib/store/settings";
import { EmbedderCard } from "@/lib/ui/embedder-card";
import { Logo } from "@/lib/ui/logo";
import { mountPage } from "@/lib/ui/mount-page";
import { NewSitesNotice } from "@/lib/ui/new-sites-notice";
import { SampleButton } from "@/lib/ui/sample-button";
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

function Started(): JSX.Element {
  return (
    <section class="notice stack started" role="status">
      <h2 class="row">
        <CircleCheck size={18} />
        {t("welcomeStarted")}
      </h2>
      <p>{t("welcomeTry")}</p>
      <div class="sites">
        {CHAT_SITES.map(({ id, name, newChatUrl }) => (
          <a key={id} class="button" href={newChatUrl} target="_blank" rel="noreferrer">
            {name}
          </a>
        ))}
      </div>
      <div class="row">
        <button type="button" onClick={openPanel}>
          {t("openPanel")}
        </button>
      </div>
    </section>
  );
}

function Welcome(): JSX.Element {
  const settings = useLive(readSettings, []);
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
        <Started />
      ) : (
        <div class="row wrap">
          <button type="button" class="primary" disabled={!settings} onClick={start}>
            {t("start")}
          </button>
          <span class="muted">{t("welcomeNotYet")}</span>
        </div>
      )}
      <EmbedderCard />
      <footer class="row wrap">
        <p class="muted grow">{t("welcomeSample")}</p>
        <SampleButton onAdd={openPanel} />
      </footer>
    </main>
  );
}

mountPage(<Welcome />);
