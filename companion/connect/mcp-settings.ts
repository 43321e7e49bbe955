import { commandLine } from "../quote";
import { batonHome, type System } from "../system";

export interface McpServerSettings {
  command: string;
  args: string[];
  env?: Record<string, string>;
}

/** Whole paths, since an editor that was started from the desktop has neither Node nor `baton` on its PATH. */
export function mcpServerSettings(system: System, node: string, script: string, browser?: string): McpServerSettings {
  // Agents start a server with few of the user's variables.
  const { HOME, USERPROFILE, LOCALAPPDATA } = system.env;
  const isUsual = batonHome({ ...system, env: { HOME, USERPROFILE, LOCALAPPDATA } }) === batonHome(system);
  const args = [script, "mcp", ...(browser ? ["--browser", browser] : [])];
  return { command: node, args, ...(!isUsual && { env: { BATON_HOME: batonHome(system) } }) };
}

/** Double quotes suit both cmd and PowerShell. */
const windowsLine = (words: readonly string[]): string =>
  words.map((word) => (/^[\w=-]+$/.test(word) ? word : `"${word}"`)).join(" ");

export function mcpSettingsText(settings: McpServerSettings, { platform }: System): string {
  const { command, args, env } = settings;
  const variables = Object.entries(env ?? {});
  const claude = (platform === "win32" ? windowsLine : commandLine)([
    ...["claude", "mcp", "add", "baton", "--scope", "user"],
    ...variables.flatMap(([name, value]) => ["--env", `${name}=${value}`]),
    ...["--", command, ...args],
  ]);
  // A JSON string is a TOML string too.
  const codex = [
    "[mcp_servers.baton]",
    `command = ${JSON.stringify(command)}`,
    `args = [${args.map((word) => JSON.stringify(word)).join(", ")}]`,
    ...variables.map(([name, value]) => `env = { ${name} = ${JSON.stringify(value)} }`),
  ];
  const block = (heading: string, text: string): string => `${heading}\n\n${text.replace(/^/gm, "  ")}\n`;
  return [
    block("Claude Code. Run:", claude),
    block("Cursor. Add to ~/.cursor/mcp.json:", JSON.stringify({ mcpServers: { baton: settings } }, null, 2)),
    block("Codex. Add to ~/.codex/config.toml:", codex.join("\n")),
  ].join("\n");
}
