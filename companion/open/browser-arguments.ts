import { BRANDS, type Browser } from "./browsers";
import type { Profile } from "./profile";

const PIPE_ARGUMENTS = [
  "--remote-debugging-pipe",
  "--enable-unsafe-extension-debugging",
  // The pipe turns navigator.webdriver on, and sites refuse to sign in a browser that looks automated.
  "--disable-blink-features=AutomationControlled",
];

export function browserArguments(browser: Browser, profile: Profile, isRoot = process.getuid?.() === 0): string[] {
  return [
    `--user-data-dir=${profile.folder}`,
    "--no-first-run",
    "--no-default-browser-check",
    ...(BRANDS[browser.name].loadsBy === "pipe" ? PIPE_ARGUMENTS : [`--load-extension=${profile.extension}`]),
    // Chromium refuses to start as root with its sandbox on.
    ...(isRoot ? ["--no-sandbox"] : []),
  ];
}
