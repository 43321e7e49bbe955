import type { Remote } from "comlink";
import { readMounts } from "../../store/mounts";
import { Hosted } from "../../workers/hosted";
import { ShellSession } from "../shell-session";
import { Sessions } from "../terminal/sessions";
import { startHost } from "./start";

const hosted = new Hosted<Sessions>("baton-terminals", "The terminal", "terminal");

/** Called in the offscreen host, where a tab's shell outlasts the panel. */
export function serveTerminals(): Sessions {
  const sessions = new Sessions((options) => new ShellSession(options, async () => undefined), readMounts);
  sessions.watch();
  hosted.serve(sessions);
  return sessions;
}

/** Called in the panel. It starts the host if there is none, and rejects if the host dies. */
export const inTerminals = <Result>(ask: (sessions: Remote<Sessions>) => Promise<Result>): Promise<Result> =>
  hosted.call(ask, startHost);
