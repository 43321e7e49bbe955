import { chipOf, expect, giveItTime, NOT_IN_CI, talk, test, WORK } from "../support/test.js";

const asking = (script) => `Let me check.\n\n\`\`\`bash\n# baton\n${script}\n\`\`\``;
const SECRET = "Zolpidem";
const CLINIC = [
  [`Help me prepare questions about ${SECRET} for my appointment. We'll go with a sleep diary.`, "Good."],
];

/** The Run buttons are in closed shadow roots, which only the accessibility tree enters. */
async function runButtons(page) {
  const session = await page.context().newCDPSession(page);
  const { nodes } = await session.send("Accessibility.getFullAXTree");
  await session.detach();
  return nodes.filter(({ role, name }) => role?.value === "button" && name?.value === "Run in Baton");
}

const previewsIn = (page) => page.frames().filter((frame) => frame.url().includes("run-preview"));

/** Clicks the last of `count` Run buttons, and gives the preview once it has the output. */
async function run(page, count) {
  await page.bringToFront();
  await expect.poll(async () => (await runButtons(page)).length).toBe(count);
  await page
    .locator("baton-run")
    .last()
    .evaluate((host) => host.scrollIntoView({ block: "center" }));
  const { x, y, height } = await page.locator("baton-run").last().boundingBox();
  await page.mouse.click(x + 20, y + height / 2);
  await expect.poll(() => previewsIn(page).length).toBe(1);
  const [frame] = previewsIn(page);
  await expect(frame.locator("pre")).toContainText("«Baton output ends»");
  const button = (name) => frame.getByRole("button", { name });
  return {
    frame,
    text: await frame.locator("pre").textContent(),
    insert: button("Put in the message box"),
    async press(name) {
      await expect(button(name)).toBeEnabled();
      const box = await button(name).boundingBox();
      await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
      await expect(page.locator("baton-preview")).toHaveCount(0);
    },
  };
}

/** A change that is still being saved goes with the popup. */
async function closeWhenSaved(popup) {
  await expect(popup.getByRole("group", { name: "What AIs may read" })).toHaveAttribute("aria-busy", "false");
  await popup.close();
}

async function setAccess(baton, page, scope) {
  const popup = await baton.popup(page);
  await popup.getByRole("checkbox", { name: "Let AIs search history" }).check();
  await expect(popup.getByRole("combobox", { name: "Scope" })).toHaveValue("chat");
  if (scope) await popup.getByRole("combobox", { name: "Scope" }).selectOption({ label: scope });
  await expect(popup.getByText("Set for this chat.")).toBeVisible();
  return popup;
}

test("an AI that was given access asks for a command, and gets the output that the user ran and passed on", async ({
  baton,
  sites,
}) => {
  const aside = "The archive files go under /srv/tides-cold, by the way.";
  await talk(baton, "chatgpt", [WORK[0], [aside, "Noted."], WORK[1]]);
  const tab = await sites.open("claude");
  await expect.poll(() => tab.draft()).toContain("«Baton packet");
  expect(await tab.draft()).not.toContain("# baton");

  await test.step("turning access on in the new chat makes its packet say how to ask", async () => {
    const popup = await setAccess(baton, tab.page, "This thread");
    await expect.poll(() => tab.draft()).toMatch(/first line is “# baton”.*this piece of work/s);
    await popup.close();
  });

  await tab.page.bringToFront();
  await tab.say("Where do the archive files go?", asking("grep -rh /srv/ chats/*/content-md | grep -v grep"));
  const preview = await run(tab.page, 1);
  expect(preview.text).toContain(`> ${aside}`);
  await expect(preview.frame.getByText(/^This thread · \d+ characters$/)).toBeVisible();
  expect(await tab.draft()).toBe("");

  await test.step("the output goes above the draft, unsent, and is not captured when it is sent", async () => {
    await tab.type("Here it is.");
    await preview.press("Put in the message box");
    await expect.poll(() => tab.draft()).toMatch(/^«Baton output begins».*tides-cold.*ends»\s+Here it is\.$/s);
    expect(tab.sentCount()).toBe(1);
    await tab.say("", "They go to the cold folder.");
    await expect.poll(() => baton.texts()).toContain("They go to the cold folder.");
    expect((await baton.texts()).filter((text) => /tides-cold|Here it is/.test(text))).toEqual([aside, "Here it is."]);
  });

  await test.step("the setting and the button last through a reload, and current-chat follows the user", async () => {
    await expect.poll(async () => (await baton.events()).at(-1).url).toBe(tab.page.url());
    await tab.page.reload();
    await (await run(tab.page, 1)).press("Discard");
    await expect(tab.page.locator("baton-run")).toBeFocused();
    expect(await tab.draft()).toBe("");
    const source = async () => (await baton.sh("jq -r .source current-chat/metadata.json")).stdout;
    await expect.poll(source).toBe("claude\n");
    const earlier = await sites.open("chatgpt", { url: (await baton.events())[0].url });
    await expect.poll(source).toBe("chatgpt\n");
    await earlier.page.close();
  });

  await test.step("a chat inherits from its thread, and the switch says so", async () => {
    await baton.panel.bringToFront();
    await baton.panel.getByRole("link", { name: /tide table/ }).click();
    await baton.panel.getByText("AI access: No access").click();
    await expect(baton.panel.getByText("Inherited from Settings.")).toBeVisible();
    await baton.panel.getByRole("checkbox", { name: "Let AIs search history" }).check();
    const popup = await baton.popup(tab.page);
    await popup.getByRole("button", { name: "Inherit instead" }).click();
    await expect(popup.getByText("Inherited from the thread.")).toBeVisible();
    await expect(popup.getByRole("combobox", { name: "Scope" })).toHaveValue("chat");
    await popup.getByRole("checkbox", { name: "Let AIs search history" }).uncheck();
    await expect(tab.page.locator("baton-run")).toHaveCount(0);
  });
});

test(
  "Run finds the thread as soon as it is offered, in a new chat that was sent only a packet",
  NOT_IN_CI,
  async ({ baton, sites }) => {
    await talk(baton, "chatgpt");
    const tab = await sites.open("claude");
    await closeWhenSaved(await setAccess(baton, tab.page, "This thread"));
    await expect.poll(() => tab.draft()).toMatch(/this piece of work/);
    await tab.page.bringToFront();
    await tab.say("", asking("cat current-thread/state.md"));
    // Not polled for: the reply is stored within a second of its end.
    await tab.page.evaluate(async () => {
      while (!document.querySelector("baton-run")) await new Promise(requestAnimationFrame);
    });
    expect((await run(tab.page, 1)).text).toContain("DuckDB");
  },
);

test("a page can't press Run, read the preview, hide it, or reach past its scope", async ({ baton, sites }) => {
  await talk(baton, "gemini", CLINIC);
  const [outside] = await baton.chats();
  const tab = await sites.open("chatgpt");
  const { page } = tab;
  await chipOf(page).click("Undo");
  await expect.poll(() => tab.draft()).toBe("");
  const ways = [
    `cat chats/${outside.id}/content-md/* /sys/fs/baton/chats/../chats/*/branches/*/* | grep -i zolp`,
    `cat threads/${outside.threads[0]}/packet.md; packet ${outside.threads[0]}; packet --for 'sleep diary'`,
    "grep -rhi 'zolp[i]' / | head -n 3; search appointment | grep -i 'zolp[i]'; ls /mnt; curl https://chatgpt.com/",
    "echo seen-$((6 * 7))",
  ];
  await tab.say(WORK[0][0], asking(ways.join("\n")));

  await test.step("with no access there is no button", async () => {
    await giveItTime(page);
    await expect(page.locator("baton-run")).toHaveCount(0);
    await closeWhenSaved(await setAccess(baton, page));
    await expect(page.locator("baton-run")).toHaveCount(1);
  });

  await test.step("a script's clicks, keys and messages run nothing", async () => {
    const reached = await page.evaluate(() => {
      const host = document.querySelector("baton-run");
      const { x, y, height } = host.getBoundingClientRect();
      const at = { bubbles: true, composed: true, clientX: x + 20, clientY: y + height / 2, key: "Enter" };
      host.click();
      host.focus();
      for (const type of ["pointerdown", "mousedown", "mouseup", "click"]) host.dispatchEvent(new MouseEvent(type, at));
      for (const type of ["keydown", "keyup"]) host.dispatchEvent(new KeyboardEvent(type, at));
      postMessage({ type: "run", script: "cat events.jsonl", chatIds: [] }, "*");
      return [host.shadowRoot, globalThis.chrome?.runtime].filter(Boolean).length;
    });
    expect(reached).toBe(0);
    await giveItTime(page);
    await expect(page.locator("baton-preview")).toHaveCount(0);
  });

  const preview = await run(page, 1);
  expect(preview.text).toContain("> seen-42");
  expect(preview.text).not.toContain(SECRET);

  await test.step("the page can't read the preview", async () => {
    const found = await page.evaluate(() => {
      document.execCommand("selectAll");
      const texts = [document.body.textContent, String(getSelection())];
      return [
        texts.some((text) => text.includes("seen-42")),
        find("seen-42", false, false, true, false, true),
        frames.length,
      ];
    });
    expect(found).toEqual([false, false, 0]);
  });

  await test.step("a preview that the page covers can't be passed on", async () => {
    await expect(preview.insert).toBeEnabled();
    await page.evaluate(() => {
      const cover = Object.assign(document.createElement("div"), { id: "cover", popover: "manual" });
      cover.style.cssText = "width: 100vw; height: 100vh; background: white; pointer-events: none";
      document.body.appendChild(cover).showPopover();
    });
    await expect(preview.frame.getByText("The page covers part of this preview")).toBeVisible();
    await expect(preview.insert).toBeDisabled();
    await page.locator("#cover").evaluate((cover) => cover.remove());
    await expect(preview.insert).toBeEnabled();
  });

  await test.step("a preview is given its output once, so a copy that the page makes has none", async () => {
    await page.evaluate(() => document.body.append(document.querySelector("baton-preview")));
    const copy = () => previewsIn(page).find((frame) => frame !== preview.frame);
    await expect.poll(() => Boolean(copy())).toBe(true);
    await expect(copy().locator("footer")).toContainText("expired");
    await page.locator("baton-preview").evaluate((host) => host.remove());
    expect(await tab.draft()).toBe("");
  });

  await test.step("the same script finds the other chat at everything, unless its thread is private", async () => {
    const popup = await baton.popup(page);
    await popup.getByRole("combobox", { name: "Scope" }).selectOption({ label: "Everything" });
    await expect(popup.getByRole("combobox", { name: "Scope" })).toHaveValue("everything");
    await closeWhenSaved(popup);
    const wide = await run(page, 1);
    expect(wide.text).toContain(SECRET);
    await wide.press("Discard");

    await baton.panel.goto(`${baton.origin}/sidepanel.html#thread/${outside.threads[0]}`);
    await baton.panel.bringToFront();
    await baton.panel.getByRole("button", { name: "Thread actions" }).click();
    await baton.panel.getByRole("menuitem", { name: /private/ }).click();
    await expect.poll(() => baton.output(`jq .private threads/${outside.threads[0]}/metadata.json`)).toBe("true\n");
    expect((await run(page, 1)).text).not.toContain(SECRET);
  });
});
