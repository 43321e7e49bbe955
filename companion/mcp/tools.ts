import type { CallToolResult, McpServer } from "@modelcontextprotocol/server";
import * as z from "zod";
import { REPORT_KINDS } from "../../lib/events/report";
import { PACKET_BUDGETS } from "../../lib/packet/sizes";
import { fileReport } from "../link/report";
import { commandLine } from "../quote";
import type { Reach, Visit } from "./reach";
import { workingState } from "./working-state";

const READS = { readOnlyHint: true, openWorldHint: false };

const said = (text: string, isError = false): CallToolResult => ({ content: [{ type: "text", text }], isError });

const Thread = z.string().max(100).optional();
const Folder = z.string().optional().describe("The absolute path of the repository that you work in.");

interface Result {
  path: string;
  at: string;
  kind: string;
  excerpt: string;
  source?: string;
  actor?: string;
  thread?: string;
}

async function search({ run }: Visit, query: string, limit: number): Promise<CallToolResult> {
  const { stdout, stderr, exitCode } = await run(commandLine(["search", "--json", `--limit=${limit}`, "--", query]));
  if (stderr.startsWith("search: nothing found")) return said("Nothing was found. Try fewer or other words.");
  if (exitCode) return said(stderr, true);
  const results = stdout
    .trimEnd()
    .split("\n")
    .map((line): Result => JSON.parse(line));
  const shown = results.map(({ path, at, kind, excerpt, source, actor, thread }) => {
    const about = [at, source, kind, actor && `by ${actor}`, thread && `thread ${thread}`].filter(Boolean).join(", ");
    return `${path}\n${about.replace(/\s+/g, " ")}\n> ${excerpt}`;
  });
  return said(shown.join("\n\n"));
}

export function addTools(server: McpServer, reach: Reach): void {
  server.registerTool(
    "working_state",
    {
      title: "Working state",
      description:
        "The state of one piece of the user's work, gathered from all their tools: its goal, what they decided and " +
        "ruled out, what is blocked, what was tried, and where they left off. With no argument it gives the latest " +
        "thread in your repository, or else the user's current one. It also lists their other active threads. " +
        "Only “I decided” holds the user's decisions.",
      inputSchema: z.object({
        thread: Thread.describe("A thread's id, from an earlier result."),
        question: z.string().max(2000).optional().describe("The task or topic, to find the thread that fits it."),
        folder: Folder,
        size: z
          .enum(["small", "medium", "large"])
          .default("medium")
          .describe("Up to 1,500, 4,000 or 9,000 characters."),
      }),
      annotations: READS,
    },
    ({ size, ...wanted }, context) =>
      reach(context, async (visit) => said(await workingState(visit, { ...wanted, budget: PACKET_BUDGETS[size] }))),
  );

  server.registerTool(
    "search",
    {
      title: "Search history",
      description:
        "Ranked search of the user's chats, commits, issues, notes and saved pages, for a detail that the working " +
        "state leaves out. Each result has who wrote it, an excerpt, and a path that the shell tool can cat.",
      inputSchema: z.object({
        query: z
          .string()
          .max(2000)
          .describe('Words or "a phrase". Filters: source:chatgpt who:me kind:commit thread:ID after:2026-03-02'),
        limit: z.int().min(1).max(50).default(10),
      }),
      annotations: READS,
    },
    ({ query, limit }, context) => reach(context, (visit) => search(visit, query, limit)),
  );

  server.registerTool(
    "shell",
    {
      title: "Read history as files",
      description:
        "Runs a bash script over the user's history, which is a read-only tree at /sys/fs/baton: threads/ID/state.md, " +
        "chats/ID/content-md/, crystals/ and more. `cat README.md` explains it. It has grep, sed, awk, jq, find and " +
        "`ask QUESTION`. It is not the user's computer: it has no repository and no network. Each call is a new " +
        "shell, with 30 seconds and 32 KiB of output.",
      inputSchema: z.object({ script: z.string().max(100_000) }),
      annotations: READS,
    },
    ({ script }, context) =>
      reach(context, async ({ run }) => {
        const { stdout, stderr, exitCode } = await run(script, { isBrief: true });
        const parts = [stdout, stderr && `stderr:\n${stderr}`, exitCode && `exit code ${exitCode}`].filter(Boolean);
        // To grep and to search, 1 only means that nothing was found.
        return said(parts.join("\n") || "Nothing was printed.", exitCode > 1);
      }),
  );

  server.registerTool(
    "record",
    {
      title: "Record a note, attempt or outcome",
      description:
        "Adds your own report to a thread, for the next AI that works on it. It is shown under your name, never as " +
        "the user's decision, and it does not clear a blocker. Record what would save the next one time, not every " +
        "step.",
      inputSchema: z.object({
        kind: z
          .enum(REPORT_KINDS)
          .describe(
            "attempt: what you are trying. outcome: what you tried and what came of it. note: a finding or an idea.",
          ),
        text: z
          .string()
          .max(10_000)
          .describe("One statement that stands alone. The working state shows its first 240 characters."),
        thread: Thread.describe("The id from working_state. Without it, the latest thread in your repository."),
        folder: Folder,
      }),
      annotations: { readOnlyHint: false, destructiveHint: false, idempotentHint: false, openWorldHint: false },
    },
    ({ kind, text, thread: named, folder }, context) =>
      reach(context, async ({ link, agent, repository }) => {
        const { thread } = await fileReport(link, { agent, kind, text, thread: named }, () => repository(folder));
        return said(thread ? `Recorded in thread ${thread.id}: ${JSON.stringify(thread.title)}.` : "Recorded.");
      }),
  );
}
