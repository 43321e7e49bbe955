import { expect, test } from "vitest";
import { planFor } from "@/lib/handoff/plan";
import { db } from "@/lib/store/database";
import { capture } from "@/lib/store/intake/capture";
import { changeSettings, isStartedOn, readSettings, withSitesOn } from "@/lib/store/settings";
import { emptyStore, listing, live, page } from "../../support/log";

test("a site that an update adds is off until the user turns it on, and the others go on as before", async () => {
  await emptyStore();
  await db.settings.put({ startedAt: 1 }, "user");
  async function visitBoth() {
    for (const source of ["claude", "grok"]) await capture(page([`Hello, ${source}.`], { source }), ["chat"]);
    const { mode } = await planFor("grok");
    return [mode, ...(await listing()).map((event) => event.source).sort()];
  }
  expect(await visitBoth()).toEqual(["off", "claude"]);
  await changeSettings((settings) => withSitesOn(settings, ["grok"], false));
  expect(await visitBoth()).toEqual(["off", "claude"]);
  await changeSettings((settings) => withSitesOn(settings, ["grok"], true));
  expect(await visitBoth()).toEqual(["automatic", "claude", "grok"]);
});

test("a site that is kept off is not even read, so nothing said there is held against it later", async () => {
  await emptyStore();
  await db.settings.put({ startedAt: 1 }, "user");
  await changeSettings((settings) => withSitesOn(settings, ["grok"], false));
  expect(isStartedOn(await readSettings(), "grok")).toBe(false);
  await capture(page([live("Hello.")], { source: "grok" }), ["chat"]);
  await changeSettings((settings) => withSitesOn(settings, ["grok"], true));
  await capture(page(["Hello."], { source: "grok" }), ["chat"]);
  expect(await listing()).toHaveLength(1);
});
