import { serveBackups } from "@/lib/browser/backups/source";
import { closeWhenQuiet } from "@/lib/browser/host/life";
import { serveRuns } from "@/lib/browser/host/runs";
import { serveTerminals } from "@/lib/browser/host/terminals";
import { serveLink } from "@/lib/browser/link/hosted";
import { wakeBackground } from "@/lib/browser/messages";
import { closeHostPage } from "@/lib/browser/platform";
import { hostedIndex } from "@/lib/search/index-channel";

function start(url: string): Worker {
  const worker = new Worker(url);
  // With this page gone, the next call to either worker starts a new one.
  worker.addEventListener("error", closeHostPage);
  return worker;
}

let index = start("/index-worker.js");
// A worker can't message the service worker itself.
start("/embedder-worker.js").addEventListener("message", wakeBackground);

serveBackups();
serveRuns();
serveLink();
const terminals = serveTerminals();

closeWhenQuiet({
  hasTerminal: () => terminals.isUsed,
  async restartIndex() {
    index.terminate();
    await hostedIndex.ended();
    index = start("/index-worker.js");
  },
});
