// The native messaging host. `baton connect` copies its bundle into the host folder of Baton's home.

import { fileURLToPath } from "node:url";
import { relay } from "./link/relay";
import { STOP_SIGNALS } from "./system";

const stopping = new AbortController();
function stop(): void {
  stopping.abort();
  process.exit();
}
for (const signal of STOP_SIGNALS) process.on(signal, stop);
process.stdout.on("error", stop);

// A browser that was started from the desktop has none of the shell's variables, so the home is found by the path.
await relay(fileURLToPath(new URL("..", import.meta.url)), process.stdin, process.stdout, stopping.signal);
stop();
