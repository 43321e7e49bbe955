export type BrowserName = "chromium" | "chrome" | "edge" | "brave";

export interface Browser {
  name: BrowserName;
  path: string;
}

export interface Brand {
  title: string;
  /** Recognises the brand in the path of an executable. */
  pattern: RegExp;
  /** Google Chrome has ignored --load-extension since version 137. */
  loadsBy: "flag" | "pipe";
  /** Absolute paths, or commands to look for on PATH. */
  linux: string[];
  /** Relative to an Applications folder. */
  mac: string;
  /** Relative to Program Files or LocalAppData. */
  windows: string;
}

/** In order of preference. */
export const BRANDS: Record<BrowserName, Brand> = {
  chromium: {
    title: "Chromium",
    pattern: /chromium/i,
    loadsBy: "flag",
    // Ubuntu's chromium-browser is a script that runs the snap, so the snap must be recognised first.
    linux: ["chromium", "/snap/bin/chromium", "chromium-browser"],
    mac: "Chromium.app/Contents/MacOS/Chromium",
    windows: "Chromium/Application/chrome.exe",
  },
  chrome: {
    title: "Chrome",
    pattern: /google.chrome/i,
    loadsBy: "pipe",
    linux: ["google-chrome", "google-chrome-stable", "/opt/google/chrome/google-chrome"],
    mac: "Google Chrome.app/Contents/MacOS/Google Chrome",
    windows: "Google/Chrome/Application/chrome.exe",
  },
  edge: {
    title: "Edge",
    pattern: /msedge|microsoft.edge/i,
    loadsBy: "flag",
    linux: ["microsoft-edge", "microsoft-edge-stable", "/opt/microsoft/msedge/microsoft-edge"],
    mac: "Microsoft Edge.app/Contents/MacOS/Microsoft Edge",
    windows: "Microsoft/Edge/Application/msedge.exe",
  },
  brave: {
    title: "Brave",
    pattern: /brave[^\\/]*$/i,
    loadsBy: "flag",
    linux: ["brave-browser", "brave", "/opt/brave.com/brave/brave-browser", "/snap/bin/brave"],
    mac: "Brave Browser.app/Contents/MacOS/Brave Browser",
    windows: "BraveSoftware/Brave-Browser/Application/brave.exe",
  },
};

export const BROWSER_NAMES = Object.keys(BRANDS) as BrowserName[];
