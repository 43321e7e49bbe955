import type { Agent } from "../lib/link/requests";

/** Each agent by the name that it gives as an MCP client, and by the variables that it sets for its commands. */
const AGENTS: { id: Agent; name: RegExp; variables: string[] }[] = [
  { id: "claude-code", name: /claude.?code/i, variables: ["CLAUDECODE"] },
  { id: "codex", name: /codex/i, variables: ["CODEX_THREAD_ID", "CODEX_SANDBOX", "CODEX_SANDBOX_NETWORK_DISABLED"] },
  { id: "cursor", name: /cursor/i, variables: ["CURSOR_AGENT"] },
];

export const agentNamed = (name = ""): Agent => AGENTS.find((agent) => agent.name.test(name))?.id ?? "agent";

/** The agent that is running this command, if it shows. */
export const agentAround = (env: NodeJS.ProcessEnv = process.env): Agent | undefined =>
  AGENTS.find(({ variables }) => variables.some((variable) => env[variable]))?.id;
