import type { JSX } from "preact";
import { createClient } from "@/lib/browser/client";
import { wakeBackground } from "@/lib/browser/messages";
import { openWelcome, saveSettings } from "@/lib/browser/tabs";
import { readSettings, type Settings } from "@/lib/store/settings";
import { followBadge } from "@/lib/ui/badge";
import { mountPage } from "@/lib/ui/mount-page";
import { NoteForm } from "@/lib/ui/note-form";
import { Speech } from "@/lib/ui/speech";
import { t } from "@/lib/ui/translate";
import { useLive } from "@/lib/ui/use-live";
import { WithheldSitesNotice } from "@/lib/ui/withheld-sites-notice";
import { AskView } from "./ask/ask-view";
import { ChatView } from "./chat/chat-view";
import { UndoToast } from "./corrections/undo-toast";
import { CrystalView } from "./crystals/crystal-view";
import { Library } from "./crystals/library";
import { BackupNotice } from "./data/backup-notice";
import { PastesView } from "./data/pastes-view";
import { Feed } from "./feed/feed";
import { FilesView } from "./files/files-view";
import { GraphView } from "./graph/graph-view";
import { ImportNotices } from "./imports/notices";
import { useImports } from "./imports/use-imports";
import { destinationOf, Navigation } from "./navigation";
import { useRoute } from "./route";
import { SearchView } from "./search/search-view";
import { SettingsView } from "./settings/settings-view";
import { Terminal } from "./terminal/terminal";
import { ThreadView } from "./thread/thread-view";
import "./cards.css";
import "./style.css";

const client = createClient();
Object.assign(globalThis, { baton: client });

function NotRecording({ startedAt, isPaused }: Settings): JSX.Element | null {
  if (startedAt !== undefined && !isPaused) return null;
  const isStarted = startedAt !== undefined;
  return (
    <div class="notice row">
      <p class="grow">{t(isStarted ? "statusPaused_all" : "notStarted")}</p>
      <button
        type="button"
        class="primary"
        onClick={isStarted ? () => saveSettings(() => ({ isPaused: false })) : () => openWelcome()}
      >
        {t(isStarted ? "resume" : "setUp")}
      </button>
    </div>
  );
}

function Panel(): JSX.Element {
  const [route, settings, imports] = [useRoute(), useLive(readSettings, []), useImports()];
  return (
    <>
      <Navigation view={route.view} />
      <main>
        <ImportNotices {...imports} />
        {route.view !== "terminal" && route.view !== "ask" && route.view !== "search" && route.view !== "graph" && (
          <div key={location.hash} class="stack view">
            {settings && route.view === destinationOf(route.view) && <NotRecording {...settings} />}
            {settings && route.view === "threads" && <WithheldSitesNotice settings={settings} />}
            {route.view === "threads" && <BackupNotice />}
            {route.view === "threads" && settings?.startedAt !== undefined && <NoteForm />}
            {route.view === "threads" && <Feed importFiles={imports.add} />}
            {route.view === "thread" && <ThreadView id={route.id} />}
            {route.view === "chat" && <ChatView {...route} />}
            {route.view === "pastes" && <PastesView thread={route.thread} />}
            {route.view === "crystals" && <Library />}
            {route.view === "crystal" && <CrystalView id={route.id} />}
            {route.view === "files" && <FilesView path={route.path} />}
            {route.view === "settings" && settings && <SettingsView settings={settings} importFiles={imports.add} />}
          </div>
        )}
        {route.view === "graph" && <GraphView key={route.focus} focus={route.focus} />}
        <SearchView isShown={route.view === "search"} />
        <AskView isShown={route.view === "ask"} />
        <Terminal isShown={route.view === "terminal"} />
      </main>
      <UndoToast />
      <Speech />
    </>
  );
}

mountPage(<Panel />);
followBadge();
void wakeBackground();
