import { existsSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";

/** What the companion needs to know of a computer, so that any platform can be tested on any other. */
export interface System {
  platform: NodeJS.Platform;
  env: NodeJS.ProcessEnv;
  exists: (file: string) => boolean;
}

export const thisSystem: System = { platform: process.platform, env: process.env, exists: existsSync };

export function pathsOf({ platform }: System): path.PlatformPath {
  return platform === "win32" ? path.win32 : path.posix;
}

export function homeOf({ platform, env }: System): string {
  return (platform === "win32" ? env.USERPROFILE : env.HOME) || homedir();
}

export function hasDisplay({ platform, env }: System = thisSystem): boolean {
  return platform === "darwin" || platform === "win32" || Boolean(env.DISPLAY || env.WAYLAND_DISPLAY);
}

/** Where this system keeps a user's application data. */
export function dataFolder(system: System): string {
  const { platform, env } = system;
  const { join } = pathsOf(system);
  if (platform === "darwin") return join(homeOf(system), "Library", "Application Support");
  if (platform === "win32") return env.LOCALAPPDATA || join(homeOf(system), "AppData", "Local");
  return env.XDG_DATA_HOME || join(homeOf(system), ".local", "share");
}

/** Holds the native host, its sockets and what `baton watch` remembers. The history is never here. */
export function batonHome(system: System = thisSystem): string {
  const { join, resolve } = pathsOf(system);
  return system.env.BATON_HOME ? resolve(system.env.BATON_HOME) : join(dataFolder(system), "baton");
}

/** Ctrl-C, `kill`, and a terminal that closes. */
export const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
