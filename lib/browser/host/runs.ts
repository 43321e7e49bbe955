import type { Limits, ShellResult } from "../../shell/options";
import type { Scope } from "../../vfs/scope";
import { Hosted } from "../../workers/hosted";
import { ShellSession } from "../shell-session";
import { startHost } from "./start";

interface Runs {
  run(script: string, scope: Scope, limits: Limits): Promise<ShellResult>;
}

const hosted = new Hosted<Runs>("baton-runs", "The shell");

/** Called in the offscreen host, since the service worker can't start a worker. */
export const serveRuns = (): void =>
  hosted.serve({
    run(script, scope, limits) {
      const shell = new ShellSession({ scope: { ...scope, reader: "model" }, limits }, async () => undefined);
      return shell.run(script).finally(() => shell.close());
    },
  });

/** Runs a model's script in a shell of its own, with no local folder. Works in the service worker and in the panel. */
export const runForModel = (script: string, scope: Scope, limits: Limits): Promise<ShellResult> =>
  hosted.call((runs) => runs.run(script, scope, limits), startHost);
