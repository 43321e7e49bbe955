import { homeOf, pathsOf, type System, thisSystem } from "../system";
import { BRANDS, BROWSER_NAMES, type Brand, type Browser, type BrowserName } from "./browsers";
import { hasProfile } from "./profile";

export function findBrowser(overrides: Partial<System> = {}): Browser | undefined {
  const system = { ...thisSystem, ...overrides };
  if (system.env.CHROMIUM_PATH) return chosenBrowser(system.env.CHROMIUM_PATH, system);

  const installed = BROWSER_NAMES.flatMap((name) =>
    placesOf(BRANDS[name], system)
      .filter((path) => system.exists(path))
      .map((path) => ({ name, path })),
  );
  // Baton's data lives in the profile, so installing a preferred browser later must not hide it.
  return installed.find((browser) => hasProfile(browser, system)) ?? installed[0];
}

function chosenBrowser(chosen: string, system: System): Browser {
  const path = pathsOf(system).resolve(chosen);
  if (!system.exists(path)) {
    throw new Error(
      `CHROMIUM_PATH is "${chosen}", but there is no such file. Give a browser's full path, or unset it.`,
    );
  }
  return { name: nameOf(path), path };
}

/** Anything that may be Chrome is taken for Chrome, because the way it loads an extension works in the others too. */
function nameOf(path: string): BrowserName {
  if (BRANDS.chrome.pattern.test(path)) return "chrome";
  return BROWSER_NAMES.findLast((name) => BRANDS[name].pattern.test(path)) ?? "chrome";
}

function placesOf(brand: Brand, system: System): string[] {
  const { platform, env } = system;
  const { join, isAbsolute, delimiter } = pathsOf(system);
  if (platform === "darwin") {
    return ["/Applications", join(homeOf(system), "Applications")].map((folder) => join(folder, brand.mac));
  }
  if (platform === "win32") {
    const folders = [env.ProgramFiles, env["ProgramFiles(x86)"], env.LOCALAPPDATA];
    return folders.flatMap((folder) => (folder ? join(folder, brand.windows) : []));
  }
  const folders = (env.PATH ?? "").split(delimiter).filter((folder) => isAbsolute(folder));
  return brand.linux.flatMap((place) => (isAbsolute(place) ? place : folders.map((folder) => join(folder, place))));
}
