import { expose } from "comlink";
import { defineUnlistedScript } from "wxt/utils/define-unlisted-script";
import type { ShellWorker } from "@/lib/browser/client";
import { connectIndex, type Search } from "@/lib/search/index-channel";
import { Wesh } from "@/lib/shell/wesh";

export default defineUnlistedScript(() => {
  let index: Search | undefined;
  let session: Wesh | undefined;
  const api: ShellWorker = {
    open(startHost, cwd) {
      index ??= connectIndex(startHost);
      session = new Wesh(index, cwd);
    },
    async run(script) {
      const shell = session;
      if (!shell) throw new Error("No shell session is open.");
      return { ...(await shell.run(script)), cwd: shell.cwd };
    },
  };
  expose(api);
});
