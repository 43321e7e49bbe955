import axe from "axe-core";
import { expect, test } from "../support/test.js";
import { TOURS, wordsOf } from "../views/tours.js";

/** Runs in the page. Only colours differ in the dark, so only their rule is run again. */
async function violationsOf({ only, within }) {
  const { violations, passes } = await axe.run(within ?? document, {
    resultTypes: ["violations"],
    ...(only && { runOnly: [only] }),
  });
  // A root that is still closed has no violations either.
  if (within && ![...passes, ...violations].some(({ id }) => id === "color-contrast")) return ["axe saw no text"];
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 160)} ${failureSummary}`),
  );
}

test.use({ isStarted: false });

for (const [name, tour] of Object.entries(TOURS))
  test(`axe finds no violation on the ${name} tour, light or dark, and nothing scrolls sideways at 360 px`, async ({
    baton,
  }) => {
    test.setTimeout(600_000);
    // A step that waits in vain must not use up the time of the whole tour.
    baton.context.setDefaultTimeout(60_000);
    /** On a site, `within` is a selector for what Baton has added, or `frame` is its frame. */
    async function look(view, page, { within, frame = page } = {}) {
      const isOwn = !page.url().startsWith("https:");
      if (isOwn && !page.url().includes("popup.html")) await page.setViewportSize({ width: 360, height: 720 });
      if (!(await frame.evaluate(() => "axe" in globalThis))) await frame.evaluate(axe.source);
      for (const [colorScheme, only] of [["dark", "color-contrast"], ["light"]]) {
        await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
        expect.soft(await frame.evaluate(violationsOf, { only, within }), `${view}, ${colorScheme}`).toEqual([]);
      }
      const overflow = () => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
      if (isOwn) expect.soft(await overflow(), `${view}, sideways`).toBeLessThanOrEqual(0);
    }
    await tour(baton, look, wordsOf("en"));
  });
