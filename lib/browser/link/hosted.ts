import type { Brought } from "../../importers/files/brought";
import type { LinkAnswers } from "../../link/requests";
import type { ShellOptions } from "../../shell/options";
import { type ImportReport, reportOf } from "../../threads/import/report";
import { Hosted } from "../../workers/hosted";
import { bring } from "../client";
import { startHost } from "../host/start";
import { ShellSession } from "../shell-session";

/** `lock` names a connection. The background holds it while the client is there, and the client's work ends with it. */
interface LinkWork {
  run(lock: string, script: string, options: ShellOptions): Promise<LinkAnswers["run"]>;
  import(lock: string, brought: Brought[]): Promise<ImportReport>;
  /** How far its import has come. */
  share(lock: string): number | undefined;
}

const hosted = new Hosted<LinkWork>("baton-link", "The link's worker");

const whenGone = (lock: string, end: () => void): void => void navigator.locks.request(lock, end);

/** Called in the offscreen host, since the service worker can't start a worker. */
export function serveLink(): void {
  const shells = new Map<string, { shell: ShellSession; options: string }>();
  const shares = new Map<string, number>();

  /** A connection keeps its shell until the user changes the scope. */
  function shellOf(lock: string, options: ShellOptions): ShellSession {
    const held = shells.get(lock);
    if (held?.options === JSON.stringify(options)) return held.shell;
    held?.shell.close();
    const shell = new ShellSession(options, async () => undefined);
    shells.set(lock, { shell, options: JSON.stringify(options) });
    whenGone(lock, () => {
      shell.close();
      shells.delete(lock);
    });
    return shell;
  }

  hosted.serve({
    async run(lock, script, options) {
      const shell = shellOf(lock, options);
      return { ...(await shell.run(script)), cwd: shell.cwd };
    },
    import(lock, brought) {
      const cancel = new AbortController();
      whenGone(lock, () => cancel.abort());
      return bring(brought, { signal: cancel.signal, onProgress: (share) => shares.set(lock, share) })
        .then(reportOf)
        .finally(() => shares.delete(lock));
    },
    share: (lock) => shares.get(lock),
  });
}

export const runForLink: LinkWork["run"] = (...call) => hosted.call((work) => work.run(...call), startHost);
export const importForLink: LinkWork["import"] = (...call) => hosted.call((work) => work.import(...call), startHost);
export const shareOfImport = (lock: string): Promise<number | undefined> =>
  hosted.call((work) => work.share(lock), startHost);
