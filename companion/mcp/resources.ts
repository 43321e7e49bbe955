import {
  type ListResourcesResult,
  type McpServer,
  type ReadResourceResult,
  ResourceNotFoundError,
  ResourceTemplate,
  type ServerContext,
} from "@modelcontextprotocol/server";
import { LinkError } from "../../lib/link/wire";
import { packetsOf } from "../link/packets";
import { commandLine } from "../quote";
import type { Reach, Visit } from "./reach";

const CRYSTALS_LISTED = 100;
const ID = /^[\w-]{1,100}$/;

type Listed = ListResourcesResult["resources"];

async function packets({ link }: Visit): Promise<Listed> {
  const [overview] = await packetsOf(link, ["--overview"]);
  return (overview?.threads ?? []).map(({ id, title }) => ({
    uri: `baton://threads/${id}/packet`,
    name: title,
    title,
  }));
}

async function crystals({ run }: Visit): Promise<Listed> {
  const { stdout } = await run(`search --json --kind crystal --limit ${CRYSTALS_LISTED}`);
  return stdout
    .split("\n")
    .filter(Boolean)
    .map((line): { crystal: string; title: string; status: string; stale: boolean } => JSON.parse(line))
    .filter(({ status }) => status !== "dismissed")
    .map(({ crystal, title, status, stale }) => ({
      uri: `baton://crystals/${crystal}`,
      name: title,
      title,
      description: `An article from three or more of the user's sources: ${status}${stale ? ", and stale" : ""}.`,
    }));
}

export function addResources(server: McpServer, reach: Reach): void {
  /** An agent lists resources as it starts, and may take an error for a broken server. Reading one gives the cause. */
  const listing = (find: (visit: Visit) => Promise<Listed>) => async (context: ServerContext) => ({
    resources: await reach(context, find).catch((error: unknown): Listed => {
      if (error instanceof LinkError) return [];
      throw error;
    }),
  });
  const read = (uri: URL, mimeType: string, words: string[], context: ServerContext): Promise<ReadResourceResult> =>
    reach(context, async ({ run }) => {
      const { stdout, stderr, exitCode } = await run(commandLine(words));
      if (exitCode) throw new ResourceNotFoundError(uri.href, stderr.trim());
      return { contents: [{ uri: uri.href, mimeType, text: stdout }] };
    });
  function idIn(uri: URL, id: unknown): string {
    if (typeof id !== "string" || !ID.test(id)) throw new ResourceNotFoundError(uri.href);
    return id;
  }

  server.registerResource(
    "overview",
    "baton://overview",
    { title: "What I am working on", description: "Each active thread in a few lines.", mimeType: "text/plain" },
    (uri, context) => read(uri, "text/plain", ["packet", "--overview"], context),
  );
  server.registerResource(
    "packet",
    new ResourceTemplate("baton://threads/{id}/packet", { list: listing(packets) }),
    { description: "The working state of one thread.", mimeType: "text/plain" },
    (uri, { id }, context) => read(uri, "text/plain", ["packet", "--", idIn(uri, id)], context),
  );
  server.registerResource(
    "crystal",
    new ResourceTemplate("baton://crystals/{id}", { list: listing(crystals) }),
    { description: "An article from three or more of the user's sources.", mimeType: "text/markdown" },
    (uri, { id }, context) => read(uri, "text/markdown", ["cat", `crystals/${idIn(uri, id)}/crystal.md`], context),
  );
}
