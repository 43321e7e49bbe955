import { test as base, expect } from "@playwright/test";
import { Computer } from "./computer.js";
import { launch } from "./launch.js";

export const linkCard = (baton) => baton.panel.getByRole("region", { name: "Coding agents" });

export async function openSettings(baton) {
  await baton.panel.goto(`${baton.origin}/sidepanel.html#settings`);
  await baton.panel.bringToFront();
}

export async function turnLinkOn(baton) {
  await openSettings(baton);
  await linkCard(baton).getByLabel("Everything but private threads").click();
  await expect(linkCard(baton).getByRole("status")).toContainText("Connected.");
}

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  computer: async ({}, use) => {
    const computer = new Computer();
    await use(computer);
    await computer.close();
  },
  /** Starts the browser on that computer, with the same profile each time. */
  openBrowser: async ({ computer }, use) => {
    const profile = computer.at("profile");
    const [opened, faults] = [[], []];
    await use(async (options) => {
      const baton = await launch({ profile, ...options });
      baton.context.on("weberror", (error) => faults.push(error.error().stack));
      opened.push(baton);
      return baton;
    });
    expect(faults, "errors in any page").toEqual([]);
    for (const { context } of opened) await context.close();
    expect(opened.flatMap(({ strayRequests }) => strayRequests)).toEqual([]);
  },
});
