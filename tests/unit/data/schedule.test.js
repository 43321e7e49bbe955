import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { backUpOnSchedule } from "@/lib/browser/backups/schedule";
import { FILES_KEPT, needsReminder } from "@/lib/store/backup/schedule";
import { changeDataSettings, readDataSettings } from "@/lib/store/data-settings";
import { putMeta, readMeta } from "@/lib/store/database";
import { intake } from "@/lib/store/intake/intake";
import { changeSettings } from "@/lib/store/settings";
import { emptyStore, exported, MINUTE, NOW } from "../../support/log";

const [HOUR, DAY] = [60 * MINUTE, 24 * 60 * MINUTE];

/** The browser's list of downloads, by id. */
const fake = vi.hoisted(() => ({}));

vi.mock("wxt/browser", () => ({
  browser: {
    runtime: { id: "baton" },
    permissions: { contains: async () => fake.isAllowed },
    downloads: {
      async download({ filename }) {
        const state = fake.error ? "interrupted" : "complete";
        return fake.items.push({ filename, state, error: fake.error, exists: !fake.error, byExtensionId: "baton" }) - 1;
      },
      search: async ({ id }) => [fake.items[id]],
      removeFile: async (id) => Object.assign(fake.items[id], { exists: false }),
      erase: async () => [],
    },
  },
}));
vi.mock("@/lib/browser/backups/source", async () => {
  const { backupUnless } = await import("@/lib/threads/backup");
  return { BACKUP_LOCK: "backup", hostedBackups: { call: (ask) => ask({ offer: fake.offer ?? backupUnless }) } };
});

let now;
beforeEach(async () => {
  now = NOW;
  vi.spyOn(Date, "now").mockImplementation(() => now);
  Object.assign(fake, { items: [], isAllowed: true, error: undefined, offer: undefined });
  await emptyStore();
  await changeDataSettings({ backsUp: "daily" });
});
afterEach(() => vi.restoreAllMocks());

const onDisk = () => fake.items.flatMap(({ exists }, id) => (exists ? [id] : []));
const failure = async () => (await readMeta("scheduledBackups")).failure?.kind;

/** Lets time pass and the alarm ring. Gives the number of files. */
async function after(ms, { isChanged = true } = {}) {
  now += ms;
  if (isChanged) await intake([exported(["Hello"], { container: `chat${now}` })]);
  await backUpOnSchedule();
  return onDisk().length;
}

test("no backup is made while it is off, and then one each period, also after the browser was shut for long", async () => {
  await changeDataSettings({ backsUp: undefined });
  expect(await after(0)).toBe(0);
  await changeDataSettings({ backsUp: "weekly" });
  expect([await after(1), await after(6 * DAY), await after(DAY), await after(90 * DAY), await after(HOUR)]).toEqual([
    1, 1, 2, 3, 3,
  ]);
  expect((await readDataSettings()).backedUpAt).toBe(now - HOUR);
});

test("a clock that was set back does not put backups off", async () => {
  expect([await after(0), await after(-365 * DAY)]).toEqual([1, 2]);
});

test("none is made when nothing changed, unless the last file is gone", async () => {
  const still = () => after(DAY, { isChanged: false });
  expect([await after(0), await still()]).toEqual([1, 1]);
  await changeSettings(() => ({ packetSize: "large" }));
  expect(await still()).toBe(2);
  fake.items[1].exists = false;
  await still();
  expect(onDisk()).toEqual([0, 2]);
});

test("a backup waits for a lull in the user's messages, but not for ever", async () => {
  const whileTalking = async (ms) => putMeta("lastSent", { at: now + ms }).then(() => after(ms));
  expect([await after(0), await whileTalking(DAY), await whileTalking(5 * HOUR)]).toEqual([1, 1, 2]);
});

test("the oldest files are deleted, but never one that only has the id or the path of Baton's", async () => {
  for (let day = 0; day < FILES_KEPT; day++) await after(DAY);
  fake.items[0].filename = "tax return.pdf";
  fake.items[1].byExtensionId = undefined;
  for (let day = 0; day < 3; day++) await after(DAY);
  expect(onDisk()).toEqual([0, 1, 3, 4, 5, 6, 7]);
});

test("a failure is kept to be shown, deletes nothing, and is tried again an hour later", async () => {
  for (let day = 0; day < FILES_KEPT; day++) await after(DAY);
  const before = await readDataSettings();
  fake.error = "FILE_NO_SPACE";
  expect([await after(DAY), await failure(), await readDataSettings()]).toEqual([FILES_KEPT, "noSpace", before]);
  Object.assign(fake, { error: undefined, isAllowed: false });
  await after(30 * MINUTE);
  expect(await failure()).toBe("noSpace");
  await after(30 * MINUTE);
  expect(await failure()).toBe("permission");
  fake.isAllowed = true;
  await after(HOUR);
  expect([await failure(), onDisk()]).toEqual([undefined, [1, 2, 3, 4, 6]]);
});

test.each([
  [{}, 5000, true],
  [{}, 50, false],
  [{ backsUp: "weekly" }, 5000, false],
  [{ backedUpAt: NOW - DAY }, 5000, false],
  [{ remindedAt: NOW - DAY }, 5000, false],
  [{ backedUpAt: NOW - 100 * DAY }, 5000, true],
])("with %j and %i events, the reminder is shown: %s", (settings, events, isShown) =>
  expect(needsReminder(settings, events, NOW)).toBe(isShown),
);

test("a cancelled backup is no failure, and is still due an hour later", async () => {
  fake.offer = async () => "cancelled";
  expect([await after(0), await failure(), (await readDataSettings()).backedUpAt]).toEqual([0, undefined, undefined]);
  fake.offer = undefined;
  expect([await after(MINUTE), await after(HOUR)]).toEqual([0, 1]);
});
