import { WORTH_STORING } from "../../lib/store/search-index/arrears";
import { QUIET_MS } from "../../lib/workers/quiet";
import { closeHost } from "../support/extension-state.js";
import { expect, NOT_IN_CI, test } from "../support/test.js";

const eventOf = (container, text, minute) => ({
  ...{ id: `e${minute}`, source: "claude", kind: "message", actor: "user", container, text },
  at: new Date(Date.UTC(2026, 2, 2, 9, minute)).toISOString(),
});
const HISTORY = [
  ...Array.from({ length: WORTH_STORING }, (_, minute) => eventOf("garden", `Larch ${minute}`, minute)),
  eventOf("trip", "Zanzibar in August", 5000),
]
  .map((event) => JSON.stringify(event))
  .join("\n");

/** Runs in the panel. The terms of every stored shard. */
async function storedTerms() {
  const settled = (request) => new Promise((onsuccess, onerror) => Object.assign(request, { onsuccess, onerror }));
  if (!(await indexedDB.databases()).some(({ name }) => name === "baton-index")) return "";
  const db = (await settled(indexedDB.open("baton-index"))).target.result;
  const reading = settled(db.transaction("rows").objectStore("rows").getAll());
  db.close();
  return (await reading).target.result.map(({ content }) => content.postings?.terms).join();
}

const hasHost = ({ panel }) => panel.evaluate(() => chrome.offscreen.hasDocument());

test("an import is indexed unasked, and Forget reaches the stored index while its host is closed", async ({
  baton,
}) => {
  const { panel } = baton;
  await panel.evaluate((text) => globalThis.baton.import(new File([text], "events.jsonl")), HISTORY);
  await expect.poll(() => panel.evaluate(storedTerms)).toContain("zanzibar");
  await baton.idle();

  await panel.bringToFront();
  await panel.evaluate(() => location.assign("#search"));
  await panel.getByRole("searchbox").fill("zanzibar");
  await panel.getByRole("region", { name: "Search" }).getByRole("link").click();
  await panel.getByRole("button", { name: "Forget", exact: true }).click();
  await panel.evaluate(closeHost);
  await panel.getByRole("dialog").getByRole("button", { name: "Forget" }).click();
  await expect.poll(() => panel.evaluate(storedTerms)).not.toContain("zanzibar");
  expect(await panel.evaluate(storedTerms)).toContain("larch");
  expect((await baton.sh("search zanzibar")).exitCode).toBe(1);
  expect(await baton.output("search larch 77")).toContain("Larch 77");
});

test.describe("after a quiet spell", NOT_IN_CI, () => {
  const timeout = 2 * QUIET_MS;
  test.describe.configure({ timeout: 2 * timeout });

  test("the host and the panel's workers have closed, and the next calls start them again", async ({ baton }) => {
    await baton.import("events.jsonl", HISTORY);
    await baton.output("search zanzibar");
    expect([await hasHost(baton), baton.panel.workers().length]).toEqual([true, 2]);
    // Searching the moment that the host lets go of its locks meets it while it is closing.
    const result = await baton.panel.evaluate(async () => {
      await navigator.locks.request("baton-index-alive", { mode: "shared" }, () => undefined);
      return globalThis.baton.sh("search zanzibar");
    });
    expect(result.stdout).toContain("Zanzibar");
    await expect.poll(async () => [await hasHost(baton), baton.panel.workers()], { timeout }).toEqual([false, []]);
    await baton.import("more.jsonl", JSON.stringify(eventOf("jam", "Quince jam", 6000)));
    expect(await baton.output("search quince")).toContain("Quince");
  });

  test("a terminal has its variables, and can search", async ({ baton }) => {
    const { panel } = baton;
    await baton.import("events.jsonl", HISTORY);
    await panel.getByRole("link", { name: "Terminal" }).click();
    const line = panel.getByRole("textbox", { name: "Command" });
    const enter = (script) => line.fill(script).then(() => line.press("Enter"));
    await enter("place=zanzibar");
    await panel.evaluate(() => navigator.locks.request("baton-index-alive", { mode: "shared" }, () => undefined));
    await enter("search $place");
    await expect(panel.getByRole("log")).toContainText("Zanzibar in August");
  });
});
