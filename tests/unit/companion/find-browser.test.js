import { describe, expect, it } from "vitest";
import { findBrowser } from "../../../companion/open/find-browser";
import { profileOf } from "../../../companion/open/profile";

const ENVIRONMENTS = {
  linux: { HOME: "/home/ada", PATH: "/usr/local/bin:/usr/bin" },
  darwin: { HOME: "/Users/ada" },
  win32: {
    ProgramFiles: "C:\\Program Files",
    "ProgramFiles(x86)": "C:\\Program Files (x86)",
    LOCALAPPDATA: "C:\\Users\\ada\\AppData\\Local",
  },
};

const computer = (platform, files = [], env = {}) => ({
  platform,
  env: { ...ENVIRONMENTS[platform], ...env },
  exists: (file) => files.includes(file),
});

const INSTALLS = [
  ["linux", "chromium", "/usr/bin/chromium"],
  ["linux", "chromium", "/snap/bin/chromium"],
  ["linux", "chrome", "/usr/bin/google-chrome-stable"],
  ["linux", "edge", "/opt/microsoft/msedge/microsoft-edge"],
  ["linux", "brave", "/opt/brave.com/brave/brave-browser"],
  ["darwin", "chrome", "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"],
  ["darwin", "brave", "/Users/ada/Applications/Brave Browser.app/Contents/MacOS/Brave Browser"],
  ["win32", "chrome", "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe"],
  ["win32", "edge", "C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe"],
  ["win32", "chromium", "C:\\Users\\ada\\AppData\\Local\\Chromium\\Application\\chrome.exe"],
];

describe("finding a browser", () => {
  const both = ["/usr/bin/chromium", "/usr/bin/google-chrome"];

  it.each(INSTALLS)("on %s finds %s at %s", (platform, name, path) => {
    expect(findBrowser(computer(platform, [path]))).toEqual({ name, path });
  });

  it.each(Object.keys(ENVIRONMENTS))("on %s finds nothing when none is installed", (platform) => {
    expect(findBrowser(computer(platform))).toBeUndefined();
  });

  it("prefers Chromium on a first start", () => {
    expect(findBrowser(computer("linux", both)).name).toBe("chromium");
  });

  it.each([
    ["/home/ada/.local/share/baton/profiles/chrome", {}],
    ["/data/mine", { BATON_PROFILE: "/data/mine" }],
  ])("stays with the browser that has the profile in %s", (folder, env) => {
    const files = [...both, `${folder}/Local State`, `${folder}/baton-chrome`];
    expect(findBrowser(computer("linux", files, env)).name).toBe("chrome");
  });

  it("does not stay with a browser that never started", () => {
    const files = [...both, "/home/ada/.local/share/baton/profiles/chrome/baton-chrome"];
    expect(findBrowser(computer("linux", files)).name).toBe("chromium");
  });
});

describe("CHROMIUM_PATH", () => {
  it.each(INSTALLS)("on %s is recognised as %s at %s", (platform, name, path) => {
    expect(findBrowser(computer(platform, [path], { CHROMIUM_PATH: path }))).toEqual({ name, path });
  });

  it("wins over an installed browser, and is taken for Chrome when its name says nothing", () => {
    const system = computer("linux", ["/usr/bin/chromium", "/opt/web"], { CHROMIUM_PATH: "/opt/web" });
    expect(findBrowser(system)).toEqual({ name: "chrome", path: "/opt/web" });
  });

  it("is an error when it names no file", () => {
    const system = computer("linux", ["/usr/bin/chromium"], { CHROMIUM_PATH: "/typo" });
    expect(() => findBrowser(system)).toThrow('CHROMIUM_PATH is "/typo"');
  });
});

describe("the profile", () => {
  const folderOf = (path, system) => profileOf({ name: "chromium", path }, system).folder;

  it.each([
    ["linux", {}, "/home/ada/.local/share/baton/profiles/chromium"],
    ["linux", { XDG_DATA_HOME: "/data" }, "/data/baton/profiles/chromium"],
    ["linux", { BATON_PROFILE: "/data/mine" }, "/data/mine"],
    ["darwin", {}, "/Users/ada/Library/Application Support/baton/profiles/chromium"],
    ["win32", {}, "C:\\Users\\ada\\AppData\\Local\\baton\\profiles\\chromium"],
  ])("on %s with %j is in %s", (platform, env, folder) => {
    expect(folderOf("chromium", computer(platform, [], env))).toBe(folder);
  });

  it.each(["/snap/bin/chromium", "/usr/bin/chromium-browser"])("is where the snap run by %s can read it", (path) => {
    expect(folderOf(path, computer("linux", ["/snap/bin/chromium"]))).toBe(
      "/home/ada/snap/chromium/common/baton/profiles/chromium",
    );
  });
});
