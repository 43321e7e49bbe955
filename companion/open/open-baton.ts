import { messageOf } from "../../lib/text/error-message";
import { hasDisplay } from "../system";
import { BRANDS } from "./browsers";
import { copyBuild } from "./copy-build";
import { findBrowser } from "./find-browser";
import { hasProfile, type Profile, profileOf } from "./profile";
import { isProfileOpen } from "./profile-lock";
import { runBrowser } from "./run-browser";

const UNAVAILABLE = 69;

/** Opens a browser with the build loaded, waits until it is closed, and returns the exit code for the command. */
export async function openBaton(
  build: string,
  extraArguments: string[],
  prepare?: (profile: Profile) => void,
): Promise<number> {
  try {
    const browser = findBrowser();
    const isHeadless = extraArguments.some((word) => /^--headless(?:=|$)/.test(word));
    if (!browser || !(isHeadless || hasDisplay())) {
      const reason = browser
        ? "There is no display to open a browser on."
        : "Chromium, Chrome, Edge and Brave were not found. If you have one, set CHROMIUM_PATH to it.";
      console.log(`${reason}\n\n${stepsByHand(build)}`);
      // For `npm start`, the build and these steps are all that can be asked of such a computer.
      return process.env.npm_lifecycle_event === "start" ? 0 : UNAVAILABLE;
    }

    const { title } = BRANDS[browser.name];
    const profile = profileOf(browser);
    if (isProfileOpen(profile.folder)) {
      console.log(`Baton is already open in ${title}. To run a newer build, quit that browser and start again.`);
    } else {
      console.log(`Opening Baton in ${title}. Quit the browser or press Ctrl-C to stop.`);
      console.log(`${hasProfile(browser) ? "Profile" : "New profile"}: ${profile.folder}`);
      copyBuild(build, profile);
      prepare?.(profile);
    }
    await runBrowser(browser, profile, extraArguments);
    return 0;
  } catch (error) {
    console.error(`${messageOf(error)}\n\n${stepsByHand(build)}`);
    return 1;
  }
}

function stepsByHand(build: string): string {
  return [
    "To load Baton by hand, in Chrome or another Chromium browser:",
    "  1. Open chrome://extensions",
    "  2. Turn on Developer mode",
    `  3. Press Load unpacked and choose ${build}`,
  ].join("\n");
}
