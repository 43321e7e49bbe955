import { expose } from "comlink";
import { defineUnlistedScript } from "wxt/utils/define-unlisted-script";
import type { ShellWorker } from "@/lib/browser/shell-session";
import { connectIndex, type Search } from "@/lib/search/index-channel";
import { removeNetwork } from "@/lib/shell/no-network";
import { Wesh } from "@/lib/shell/wesh";

export default defineUnlistedScript(() => {
  removeNetwork(globalThis);
  let index: Search | undefined;
  let session: Wesh | undefined;
  function opened(): Wesh {
    if (!session) throw new Error("No shell session is open.");
    return session;
  }
  const api: ShellWorker = {
    async open(options, startHost, services, saved) {
      index ??= connectIndex(startHost);
      session = new Wesh(index, options, services);
      if (saved) await session.restore(saved);
    },
    run: (script) => opened().run(script),
    save: () => opened().save(),
    interrupt: () => opened().interrupt(),
    complete: (line) => opened().complete(line),
  };
  expose(api);
});
