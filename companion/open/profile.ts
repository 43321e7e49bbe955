import { dataFolder, homeOf, pathsOf, type System, thisSystem } from "../system";
import type { Browser } from "./browsers";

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
    : join(snapFolder(browser, system) ?? dataFolder(system), "baton", "profiles", browser.name);
  // Named for the browser, so that a BATON_PROFILE folder also tells which browser it belongs to.
  return { folder, extension: join(folder, `baton-${browser.name}`) };
}

/** The browser itself writes Local State, so one that never managed to start has no profile. */
export function hasProfile(browser: Browser, system: System = thisSystem): boolean {
  const { folder, extension } = profileOf(browser, system);
  return system.exists(extension) && system.exists(pathsOf(system).join(folder, "Local State"));
}

/** A snap cannot read hidden folders in home, such as ~/.local. */
function snapFolder(browser: Browser, system: System): string | undefined {
  const snap = snapName(browser, system);
  return snap && pathsOf(system).join(homeOf(system), "snap", snap, "common");
}

function snapName({ path }: Browser, { exists }: System): string | undefined {
  // Ubuntu's chromium-browser is a script that runs the snap.
  if (path.endsWith("/bin/chromium-browser") && exists("/snap/bin/chromium")) return "chromium";
  return /\/snap\/bin\/([^/]+)$/.exec(path)?.[1];
}
