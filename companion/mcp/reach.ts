import { fileURLToPath } from "node:url";
import { CLIENT_INFO_META_KEY, type McpServer, type ServerContext } from "@modelcontextprotocol/server";
import type { Agent } from "../../lib/link/requests";
import type { ShellResult } from "../../lib/shell/options";
import { messageOf } from "../../lib/text/error-message";
import { agentNamed } from "../agents";
import { repositoryAround } from "../git";
import { type Link, withLink } from "../link/link";

const ROOTS_MS = 2000;

/** The extension and the agent, as one request finds them. */
export interface Visit {
  agent: Agent;
  link: Link;
  run(script: string, options?: { isBrief: boolean }): Promise<ShellResult>;
  /** `owner/name` of the repository at a folder, or else of the one that the agent works in. */
  repository(folder?: string): Promise<string | undefined>;
}

export type Reach = <Result>(context: ServerContext, use: (visit: Visit) => Promise<Result>) => Promise<Result>;

/** An editor may start its servers in the home folder, and names its workspace as a root. */
async function rootOf({ server }: McpServer): Promise<string | undefined> {
  if (!server.getClientCapabilities()?.roots) return undefined;
  try {
    const { roots } = await server.listRoots(undefined, { timeout: ROOTS_MS });
    const uri = roots.find((root) => root.uri.startsWith("file:"))?.uri;
    return uri && fileURLToPath(uri);
  } catch (error) {
    // From the protocol of July 2026 on, a server can't ask for them.
    console.error(`baton: The agent named no workspace, so the working directory stands for it. ${messageOf(error)}`);
    return undefined;
  }
}

export const reachFrom =
  (server: McpServer, browser: string | undefined): Reach =>
  ({ mcpReq: { envelope = {}, signal } }, use) => {
    const client = (envelope as Record<string, { name?: string } | undefined>)[CLIENT_INFO_META_KEY];
    const agent = agentNamed((client ?? server.server.getClientVersion())?.name);
    return withLink({ browser, from: agent, signal }, (link) =>
      use({
        agent,
        link,
        run: (script, options) => link.ask({ type: "run", script, ...options }),
        repository: async (folder) => (await repositoryAround(folder ?? (await rootOf(server)) ?? process.cwd()))?.name,
      }),
    );
  };
