import { HOST_NAME } from "../../lib/link/names";
import { BRANDS, BROWSER_NAMES, type BrowserName } from "../open/browsers";
import { hasProfile, profileOf } from "../open/profile";
import { batonHome, homeOf, pathsOf, type System } from "../system";

export type Family = "chromium" | "firefox";

/** Where one browser looks for the host's manifest. */
export interface Place {
  title: string;
  family: Family;
  file: string;
  /** On Windows, the registry key that names the file. */
  key?: string;
}

/** Under ~/.config, under ~/Library/Application Support, and under HKEY_CURRENT_USER\Software. */
const FOLDERS: Record<BrowserName, [linux: string, mac: string, windows: string]> = {
  chrome: ["google-chrome", "Google/Chrome", "Google\\Chrome"],
  chromium: ["chromium", "Chromium", "Chromium"],
  edge: ["microsoft-edge", "Microsoft Edge", "Microsoft\\Edge"],
  // On macOS and Windows, Brave may read Chrome's place instead, which is always written too.
  brave: ["BraveSoftware/Brave-Browser", "BraveSoftware/Brave-Browser", "BraveSoftware\\Brave-Browser"],
};

const MANIFEST = `${HOST_NAME}.json`;

export const hostFolder = (system: System): string => pathsOf(system).join(batonHome(system), "host");

/** A Chromium browser that was given a folder of its own looks there, and not in the usual place. */
const placeInProfile = (folder: string, system: System): Place => ({
  title: `the profile ${folder}`,
  family: "chromium",
  file: pathsOf(system).join(folder, "NativeMessagingHosts", MANIFEST),
});

function inRegistry(system: System): Place[] {
  const place = (title: string, family: Family, vendor: string): Place => ({
    title,
    family,
    file: pathsOf(system).join(hostFolder(system), `${family}.json`),
    key: `HKCU\\Software\\${vendor}\\NativeMessagingHosts\\${HOST_NAME}`,
  });
  return [
    ...BROWSER_NAMES.map((name) => place(BRANDS[name].title, "chromium", FOLDERS[name][2])),
    place("Firefox", "firefox", "Mozilla"),
  ];
}

/** Those of the five browsers, of the profiles that `baton open` has made, and of `profiles`. */
export function placesOn(system: System, profiles: readonly string[] = []): Place[] {
  if (system.platform === "win32") return inRegistry(system);
  const { join } = pathsOf(system);
  const [home, isMac] = [homeOf(system), system.platform === "darwin"];
  const settings = isMac
    ? join(home, "Library", "Application Support")
    : system.env.XDG_CONFIG_HOME || join(home, ".config");
  const firefox = isMac
    ? join(settings, "Mozilla", "NativeMessagingHosts")
    : join(home, ".mozilla", "native-messaging-hosts");
  const opened = BROWSER_NAMES.map((name) => ({ name, path: "" })).filter((browser) => hasProfile(browser, system));
  const folders = new Set([...opened.map((browser) => profileOf(browser, system).folder), ...profiles]);
  return [
    ...BROWSER_NAMES.map((name) => ({
      ...placeInProfile(join(settings, FOLDERS[name][isMac ? 1 : 0]), system),
      title: BRANDS[name].title,
    })),
    { title: "Firefox", family: "firefox", file: join(firefox, MANIFEST) },
    ...[...folders].map((folder) => placeInProfile(folder, system)),
  ];
}
