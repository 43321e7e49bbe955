import type { Browser } from "./browsers";
import { homeOf, pathsOf, type System, thisSystem } from "./system";

export interface Profile {
  /** The browser's user data folder, which holds everything that Baton stores. */
  folder: string;
  /** The copy of the build that the browser runs. */
  extension: string;
}

export function profileOf(browser: Browser, system: System = thisSystem): Profile {
  const { join, resolve } = pathsOf(system);
  const folder = system.env.BATON_PROFILE
    ? resolve(system.env.BATON_PROFILE)
    : join(dataFolder(browser, system), "baton", "profiles", browser.name);
  // Named for the browser, so that a BATON_PROFILE folder also tells which browser it belongs to.
  return { folder, extension: join(folder, `baton-${browser.name}`) };
}

/** The browser itself writes Local State, so one that never managed to start has no profile. */
export function hasProfile(browser: Browser, system: System = thisSystem): boolean {
  const { folder, extension } = profileOf(browser, system);
  return system.exists(extension) && system.exists(pathsOf(system).join(folder, "Local State"));
}

function dataFolder(browser: Browser, system: System): string {
  const { platform, env } = system;
  const { join } = pathsOf(system);
  const home = homeOf(system);
  if (platform === "darwin") return join(home, "Library", "Application Support");
  if (platform === "win32") return env.LOCALAPPDATA || join(home, "AppData", "Local");
  const snap = snapName(browser, system);
  // A snap cannot read hidden folders in home, such as ~/.local.
  if (snap) return join(home, "snap", snap, "common");
  return env.XDG_DATA_HOME || join(home, ".local", "share");
}

function snapName({ path }: Browser, { exists }: System): string | undefined {
  // Ubuntu's chromium-browser is a script that runs the snap.
  if (path.endsWith("/bin/chromium-browser") && exists("/snap/bin/chromium")) return "chromium";
  return /\/snap\/bin\/([^/]+)$/.exec(path)?.[1];
}
