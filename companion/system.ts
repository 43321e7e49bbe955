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
