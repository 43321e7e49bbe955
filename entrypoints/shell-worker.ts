import { expose } from "comlink";
import { defineUnlistedScript } from "wxt/utils/define-unlisted-script";
import type { ShellWorker } from "@/lib/browser/shell-session";
import { connectIndex, type Search } from "@/lib/search/index-channel";
import { Wesh } from "@/lib/shell/wesh";

export default defineUnlistedScript(() => {
  let index: Search | undefined;
  let session: Wesh | undefined;
  function opened(): Wesh {
    if (!session) throw new Error("No shell session is open.");
    return session;
  }
  const api: ShellWorker = {
    open(options, startHost, services) {
      index ??= connectIndex(startHost);
      session = new Wesh(index, options, services);
    },
    async run(script) {
      const shell = opened();
      return { ...(await shell.run(script)), cwd: shell.cwd };
    },
    complete: (line) => opened().complete(line),
  };
  expose(api);
});
