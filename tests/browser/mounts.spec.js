import { mkdirSync, readdirSync, readFileSync, renameSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "@playwright/test";
import { launch } from "../support/launch.js";

const BYTES = Buffer.from(Array.from({ length: 256 }, (_, byte) => byte));
const MNT = "#files/%2Fmnt";

function makeFolder(home) {
  const folder = path.join(home, "My notes");
  mkdirSync(path.join(folder, "sub"), { recursive: true });
  writeFileSync(path.join(folder, "a.md"), "# 保存先\n");
  writeFileSync(path.join(folder, "sub", "all.bin"), BYTES);
  writeFileSync(path.join(home, "beside.txt"), "not mounted");
  return folder;
}

/** The native picker can't be driven, so it answers with the handle that the browser gives for a dropped folder. */
async function willPick({ context, panel }, folder) {
  await panel.evaluate(() => {
    const take = (event) => {
      event.preventDefault();
      event.stopImmediatePropagation();
      const handle = event.dataTransfer.items[0].getAsFileSystemHandle();
      window.showDirectoryPicker = () => handle;
    };
    window.showDirectoryPicker = undefined;
    addEventListener("drop", take, { capture: true, once: true });
  });
  const session = await context.newCDPSession(panel);
  for (const type of ["dragEnter", "dragOver", "drop"])
    await session.send("Input.dispatchDragEvent", {
      type,
      x: 100,
      y: 300,
      data: { items: [], files: [folder], dragOperationsMask: 1 },
    });
  await panel.waitForFunction(() => window.showDirectoryPicker);
}

async function mount(page, kind, { isWritable = false } = {}) {
  await page.getByRole("button", { name: "Mount a folder" }).click();
  await page.getByRole("radio", { name: new RegExp(`^${kind}`) }).check();
  await page.getByRole("checkbox", { name: /Allow changes/ }).setChecked(isWritable);
  await page.getByRole("button", { name: "Choose folder…" }).click();
}

/** Runs a line in the terminal, whose shell is a worker of the offscreen document. */
async function run(page, script, expected) {
  await page.getByRole("link", { name: "Terminal" }).click();
  const view = page.getByRole("tabpanel");
  await view.getByRole("textbox", { name: "Command" }).fill(script);
  await view.getByRole("textbox", { name: "Command" }).press("Enter");
  await expect(view.getByRole("log").locator(".entry").last()).toContainText(expected);
}

const storedCopies = (page) =>
  page.evaluate(async () =>
    Array.fromAsync((await (await navigator.storage.getDirectory()).getDirectoryHandle("mounts")).keys()),
  );

test("a real folder is mounted as a copy and as a link, is reached only as allowed, and is unmounted", async () => {
  const [profile, home] = [test.info().outputPath("profile"), test.info().outputPath("disk")];
  const folder = makeFolder(home);
  let baton = await launch({ profile });
  let { panel } = baton;
  const card = (page, name) =>
    page.getByRole("listitem").filter({ has: page.getByRole("link", { name, exact: true }) });
  await panel.goto(`${baton.origin}/sidepanel.html${MNT}`);

  await test.step("a browser with no picker copies through a folder input", async () => {
    await panel.evaluate(() => Object.assign(window, { showDirectoryPicker: undefined }) && undefined);
    const chooser = panel.waitForEvent("filechooser");
    await mount(panel, "Copy", { isWritable: true });
    await (await chooser).setFiles(folder);
    await expect(card(panel, "My-notes")).toContainText("Copy · writable");
  });

  await test.step("a link is read-only unless the user says otherwise", async () => {
    symlinkSync("..", path.join(folder, "up"));
    await willPick(baton, folder);
    await mount(panel, "Link");
    await expect(card(panel, "My-notes-2")).toContainText("Link · read-only");
    await mount(panel, "Link", { isWritable: true });
    await expect(card(panel, "My-notes-3")).toContainText("Link · writable");
  });

  await test.step("a link shows the disk as it is now, and nothing beside the folder", async () => {
    writeFileSync(path.join(folder, "later.txt"), "written later");
    await panel.getByRole("link", { name: "My-notes-2", exact: true }).click();
    await panel.getByRole("link", { name: /later.txt/ }).click();
    await expect(panel.getByRole("region", { name: "Preview" })).toHaveText("written later");
    await panel.goBack();
    await expect(panel.getByRole("link", { name: /later.txt/ })).toBeFocused();
    await run(panel, "cd /mnt/My-notes-2; grep -r later /mnt", "/mnt/My-notes-2/later.txt:written later");
    await run(panel, "cat ../beside.txt up/beside.txt 2>/dev/null | wc -c | sed 's/$/ bytes/'", "0 bytes");
    await run(panel, "echo x > a.md", /read-only file system/i);
    await run(panel, "cd ../My-notes; sed -i s/保存先/copy/ a.md; cat a.md", "# copy");
    expect(readFileSync(path.join(folder, "a.md"), "utf8")).toBe("# 保存先\n");
  });

  await panel.evaluate(async () => {
    const mounts = await (await navigator.storage.getDirectory()).getDirectoryHandle("mounts");
    await mounts.getDirectoryHandle("cut-short", { create: true });
  });
  await baton.context.close();
  baton = await launch({ profile });
  panel = await baton.opened("sidepanel.html", () =>
    baton.panel.evaluate(async () => chrome.sidePanel.open({ windowId: (await chrome.windows.getCurrent()).id })),
  );
  async function showMounts() {
    await panel.getByRole("link", { name: "Files" }).click();
    await panel.getByRole("link", { name: /Local folders/ }).click();
  }

  await test.step("after a restart, the side panel allows a link again, and the shell writes to the disk", async () => {
    await showMounts();
    await card(panel, "My-notes-3").getByRole("button", { name: "Allow again" }).click();
    await expect(card(panel, "My-notes-3")).not.toContainText("lapsed");
    await run(
      panel,
      "cd /mnt/My-notes-3; cp -r ../My-notes/sub new; mv later.txt new; echo more >> a.md; ls new",
      /all\.bin/,
    );
    expect(readFileSync(path.join(folder, "new", "all.bin"))).toEqual(BYTES);
    expect(readFileSync(path.join(folder, "a.md"), "utf8")).toBe("# 保存先\nmore\n");
    expect(readdirSync(folder).sort()).toEqual(["a.md", "new", "sub", "up"]);
  });

  await test.step("a folder that has moved is reported", async () => {
    renameSync(folder, `${folder} moved`);
    await showMounts();
    await expect(card(panel, "My-notes-3")).toContainText("moved, deleted or unplugged");
    renameSync(`${folder} moved`, folder);
  });

  await test.step("unmounting frees a copy and what a closed panel left, and leaves the disk", async () => {
    for (const name of ["My-notes-3", "My-notes-2", "My-notes"]) {
      await panel.getByRole("button", { name: `Unmount ${name}`, exact: true }).click();
      await panel.getByRole("dialog").getByRole("button", { name: "Unmount" }).click();
      await expect(card(panel, name)).toHaveCount(0);
    }
    await expect.poll(() => storedCopies(panel)).toEqual([]);
    expect(readdirSync(folder).sort()).toEqual(["a.md", "new", "sub", "up"]);
    await run(panel, "cat /mnt/My-notes-3/a.md", /no such file/i);
  });
  await baton.context.close();
});
