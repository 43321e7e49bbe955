import { serveBackups } from "@/lib/browser/backups/source";
import { wakeBackground } from "@/lib/browser/messages";
import { serveRuns } from "@/lib/browser/run-host";
import { serveTerminals } from "@/lib/browser/terminal-host";

// With this page gone, the next call to either worker starts a new one.
new Worker("/index-worker.js").addEventListener("error", () => close());

const embedder = new Worker("/embedder-worker.js");
embedder.addEventListener("error", () => close());
// A worker can't message the service worker itself.
embedder.addEventListener("message", wakeBackground);

serveBackups();
serveRuns();
serveTerminals();
