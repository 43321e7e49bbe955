import { PanelRight, Settings } from "lucide-preact";
import type { JSX } from "preact";
import { browser } from "wxt/browser";
import { wakeBackground } from "@/lib/browser/messages";
import { openPanel } from "@/lib/browser/platform";
import { openWelcome } from "@/lib/browser/tabs";
import { db } from "@/lib/store/database";
import { findContainer } from "@/lib/store/log";
import { isStartedOn, readSettings } from "@/lib/store/settings";
import { currentThread, threadOfChat } from "@/lib/threads/lookup";
import { followBadge } from "@/lib/ui/badge";
import { catchFocus } from "@/lib/ui/catch-focus";
import { Logo } from "@/lib/ui/logo";
import { mountPage } from "@/lib/ui/mount-page";
import { NewSitesNotice } from "@/lib/ui/new-sites-notice";
import { NoteForm } from "@/lib/ui/note-form";
import { StateView } from "@/lib/ui/state-view";
import { ContinueIn, CopyPacket } from "@/lib/ui/thread-actions";
import { t } from "@/lib/ui/translate";
import { useLive } from "@/lib/ui/use-live";
import { WithheldSitesNotice } from "@/lib/ui/withheld-sites-notice";
import { AccessCard } from "./access-card";
import { CaptureCard } from "./capture-card";
import { SaveButtons } from "./save-buttons";
import { type ActiveTab, containerIn, useActiveTab } from "./tab-status";
import "./style.css";

async function switchToPanel(): Promise<void> {
  await openPanel();
  close();
}

async function switchToSettings(): Promise<void> {
  await browser.runtime.openOptionsPage();
  close();
}

/** The thread of the chat or the work in this tab, or else the one last worked on. */
function CurrentThread({ tab: { site, status } }: { tab: ActiveTab }): JSX.Element | null {
  const chat = status && containerIn(status);
  const current = useLive(async () => {
    const container = site && chat ? await findContainer(site.id, chat) : undefined;
    const here = container && (await threadOfChat(container));
    const thread = here && (container.isChat || !here.isOneOff) ? here : await currentThread();
    return { thread, state: thread && (await db.states.get(thread.id)) };
  }, [site, chat]);
  if (!current) return null;
  const { thread, state } = current;
  if (!thread || !state) return <p class="muted">{t("threadsEmpty")}</p>;
  return (
    <section class="stack" aria-label={t("currentThread")}>
      <div class="row">
        <h2 class="grow clamp thread-title" dir="auto">
          {thread.title}
        </h2>
        {thread.isSample && <span class="tag">{t("sample")}</span>}
        <CopyPacket thread={thread.id} />
      </div>
      <ContinueIn thread={thread.id} />
      <StateView lists={state.lists} shown={["goal", "decided", "blocked", "next"]} most={2} />
    </section>
  );
}

function Popup(): JSX.Element {
  const [settings, tab] = [useLive(readSettings, []), useActiveTab()];
  return (
    <main ref={catchFocus} class="stack">
      <header class="row">
        <Logo size={20} />
        <h1 class="grow">Baton</h1>
        <button type="button" class="quiet" onClick={switchToPanel}>
          <PanelRight size={15} />
          {t("openPanel")}
        </button>
        <button type="button" class="quiet" aria-label={t("settings")} title={t("settings")} onClick={switchToSettings}>
          <Settings size={15} />
        </button>
      </header>
      {settings && settings.startedAt === undefined && (
        <div class="notice stack">
          <p>{t("notStarted")}</p>
          <button type="button" class="primary" onClick={() => openWelcome()}>
            {t("setUp")}
          </button>
        </div>
      )}
      {settings?.startedAt !== undefined && tab && (
        <>
          <NewSitesNotice settings={settings} wanted={tab.site?.id} />
          <WithheldSitesNotice settings={settings} />
          {(!tab.site || isStartedOn(settings, tab.site.id)) && <CaptureCard tab={tab} settings={settings} />}
          <CurrentThread tab={tab} />
          <AccessCard tab={tab} />
          <footer class="stack">
            <SaveButtons />
            <NoteForm />
          </footer>
        </>
      )}
    </main>
  );
}

mountPage(<Popup />);
followBadge();
void wakeBackground();
