import { CHROMIUM_ID, FIREFOX_ID, HOST_NAME } from "../../lib/link/names";
import { quoted } from "../quote";
import { pathsOf, type System } from "../system";
import { type Family, hostFolder } from "./places";

export const hostScript = (system: System): string => pathsOf(system).join(hostFolder(system), "host.mjs");

export const launcherPath = (system: System): string =>
  pathsOf(system).join(hostFolder(system), system.platform === "win32" ? "baton-host.cmd" : "baton-host");

/** A browser starts it with the desktop's PATH, which seldom has a version manager's Node. An upgrade may move Node. */
export function launcherText(system: System, node: string): string {
  if (system.platform !== "win32")
    return `#!/bin/sh\nnode=${quoted(node)}\n[ -x "$node" ] || node=node\nexec "$node" ${quoted(hostScript(system))}\n`;
  return [
    "@echo off",
    // The path may be in any script. Without `<nul`, chcp would swallow the browser's first message.
    "chcp 65001 <nul >nul",
    // A browser starts it in its own folder, which Windows would then not let `baton disconnect` delete.
    'cd /d "%SystemRoot%"',
    `set "node=${node.replaceAll("%", "%%")}"`,
    'if not exist "%node%" set "node=node"',
    '"%node%" "%~dp0host.mjs"',
    "",
  ].join("\r\n");
}

/** `ids` are those of further Chromium extensions, such as a store's copy of Baton. */
export function manifestText(family: Family, system: System, ids: readonly string[]): string {
  const allowed =
    family === "firefox"
      ? { allowed_extensions: [FIREFOX_ID] }
      : { allowed_origins: [...new Set([CHROMIUM_ID, ...ids])].map((id) => `chrome-extension://${id}/`) };
  const description = "Links Baton to the baton command";
  return `${JSON.stringify({ name: HOST_NAME, description, path: launcherPath(system), type: "stdio", ...allowed }, null, 2)}\n`;
}
