// Backup, export, restore and forgetting, each beside one read of every event. The panel is driven as a user would.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { inBrowser, lendDexie, offerFile } from "./stores.js";

const POLL_MS = 50;
const NO_LIMIT = { timeout: 0 };

/** Runs in the panel. */
async function readEveryEvent() {
  globalThis.store = await new globalThis.Dexie("baton").open();
  const events = globalThis.store.table("events");
  const start = performance.now();
  const sizes = new Map();
  for (let last = 0; last !== undefined; ) {
    const rows = await events.where(":id").above(last).limit(2000).toArray();
    for (const { container } of rows) sizes.set(container, (sizes.get(container) ?? 0) + 1);
    last = rows.at(-1)?.key;
  }
  const ms = performance.now() - start;
  const chats = (await globalThis.store.table("containers").toArray()).filter(({ isChat }) => isChat);
  const chat = chats.sort((a, b) => sizes.get(a.key) - sizes.get(b.key))[chats.length >> 1];
  return { ms, chat };
}

const countEvents = (panel) => panel.evaluate(() => globalThis.store.table("events").count());

async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

function check(holds, fault) {
  if (!holds) throw new Error(fault);
}

async function backUp(panel, file) {
  await panel.evaluate(() => location.assign("#settings"));
  const saved = panel.waitForEvent("download", NO_LIMIT);
  const ms = await timed(() =>
    panel
      .getByRole("button", { name: "Back up now" })
      .click()
      .then(() => saved),
  );
  await (await saved).saveAs(file);
  return ms;
}

/** Into the profile's private file system, which stands in for the folder that a user would pick. */
async function exportMarkdown(panel) {
  await panel.evaluate(
    () => Object.assign(window, { showDirectoryPicker: () => navigator.storage.getDirectory() }) && 0,
  );
  await panel.getByRole("button", { name: "Export as Markdown…" }).click();
  const dialog = panel.getByRole("dialog");
  await dialog.getByLabel("Include private threads").check();
  await dialog.getByRole("button", { name: "Choose a folder…" }).click();
  const outcome = dialog.getByText(/^(Files exported|The export failed)/);
  const ms = await timed(() => outcome.waitFor(NO_LIMIT));
  const [said, containers] = [
    await outcome.innerText(),
    await panel.evaluate(() => globalThis.store.table("containers").count()),
  ];
  check(Number(/^Files exported: ([\d,]+)/.exec(said)?.[1].replaceAll(",", "")) > containers, said);
  await dialog.getByRole("button", { name: "Close" }).click();
  return ms;
}

/** From `ask`, which opens the dialog, through its count until the events are gone. Threads are worked out again later. */
async function forget(panel, ask) {
  const before = await countEvents(panel);
  const dialog = panel.getByRole("dialog");
  const isUnderWay = () =>
    panel.evaluate(() => globalThis.store.table("meta").where(":id").equals("forgetting").count());
  let said;
  const ms = await timed(async () => {
    await ask(dialog);
    said = await dialog.getByText(/^Events that will go/).innerText(NO_LIMIT);
    await dialog.getByRole("button", { name: "Forget" }).click();
    await dialog.waitFor({ state: "hidden", ...NO_LIMIT });
    while (await isUnderWay()) await pause(POLL_MS);
  });
  const [announced, gone] = [Number(/[\d,]+/.exec(said)[0].replaceAll(",", "")), before - (await countEvents(panel))];
  check(gone > 0 && gone === announced, `${gone} events went, after "${said}"`);
  return { ms, gone };
}

async function forgetChat(panel, { source, id }) {
  await panel.evaluate((link) => location.assign(link), `#chat/${[source, id].map(encodeURIComponent).join("/")}/`);
  const button = panel.getByRole("button", { name: "Forget", exact: true });
  await button.waitFor(NO_LIMIT);
  return forget(panel, () => button.click());
}

async function forgetInSettings(panel, label) {
  await panel.evaluate(() => location.assign("#settings"));
  await panel.getByRole("button", { name: "Forget…" }).click(NO_LIMIT);
  return forget(panel, (dialog) => dialog.getByLabel("What to forget").selectOption({ label }, NO_LIMIT));
}

async function measureWith(store, file) {
  const figures = [];
  let baseline;
  const note = (name, value) => figures.push({ name, value, baseline });
  const noteForgetting = (what, { ms, gone }) => note(`Forgetting ${what}, ${gone.toLocaleString("en")} events`, ms);
  const inCopy = (work) =>
    store.use(async ({ panel }) => {
      await panel.bringToFront();
      await lendDexie(panel);
      const { ms, chat } = await panel.evaluate(readEveryEvent);
      baseline = ms;
      return work(panel, chat);
    });

  await inCopy(async (panel, chat) => {
    note("Backup", await backUp(panel, file));
    note("Markdown export", await exportMarkdown(panel));
    noteForgetting("a chat", await forgetChat(panel, chat));
    noteForgetting("a site", await forgetInSettings(panel, "All from Gemini"));
  });
  const stored = await inCopy(async (panel) => {
    const forgotten = await forgetInSettings(panel, "Everything");
    noteForgetting("everything", forgotten);
    return forgotten.gone;
  });
  await inBrowser("", async ({ panel }) => {
    const input = await offerFile(panel, file);
    const start = performance.now();
    const { added } = await input.evaluate(({ files }) => globalThis.baton.import(files[0]));
    note("Restore, until stored", performance.now() - start);
    check(added === stored, `${added} of ${stored} events were restored`);
  });
  return figures;
}

export function measure(store) {
  const folder = mkdtempSync(path.join(tmpdir(), "baton-backup-"));
  return measureWith(store, path.join(folder, "backup.zip")).finally(() => rmSync(folder, { recursive: true }));
}
