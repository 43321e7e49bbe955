import { expect, test } from "@playwright/test";
import { findFirefox, launchFirefox } from "./firefox.js";

export { chipOf } from "./firefox-chip.js";
export { expect, test };

/** How Firefox ends a message, or refuses a timer, in a tab that has just closed. */
const TAB_CLOSED = /after context unloaded|NS_ERROR_NOT_INITIALIZED/;

/** Runs in the browser's window: uncaught errors of Baton's scripts, in any context. */
function faultsLogged() {
  const uncaught = Services.console
    .getMessageArray()
    .filter((one) => one instanceof Ci.nsIScriptError && one.flags === 0 && one.sourceName.includes(extension.uuid));
  Services.console.reset();
  return uncaught.map(String);
}

/** Has the tests of a file run in order in one Firefox. The object that it returns is filled before the first. */
export function oneFirefox(options) {
  const baton = {};
  test.describe.configure({ mode: "serial" });
  test.skip(!findFirefox(), "Firefox is not installed.");
  test.beforeAll(async () => void Object.assign(baton, await launchFirefox(options)));
  test.afterEach(async () => {
    const faults = (await baton.inWindow(faultsLogged)).filter((fault) => !TAB_CLOSED.test(fault));
    expect(faults, "errors in any page").toEqual([]);
    // Firefox asks for its own settings, in vain.
    const strays = baton.strayRequests.filter(
      (url) => !/^https?:\/\/[^/]*\b(mozilla|firefox)\.|\/favicon.ico$/.test(url),
    );
    expect(strays, "requests to other origins").toEqual([]);
  });
  test.afterAll(() => baton.close?.());
  return baton;
}
