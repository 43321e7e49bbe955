import { expect, test, vi } from "vitest";
import { browser } from "wxt/browser";
import { wakeReader } from "@/lib/browser/language-model";
import { write } from "@/lib/store/database";
import { pauseSorting } from "@/lib/store/sorting-pause";
import { turnOn } from "@/lib/threads/reading/setup";
import { changeStatus } from "@/lib/threads/reading/status";

vi.mock("wxt/browser", () => ({ browser: { alarms: {} } }));

/** Whether a pass ends by asking the browser to wake Baton again. */
const asksToBeWoken = () =>
  new Promise((resolve) => {
    browser.alarms.create = async (_, { when }) => when && resolve(true);
    browser.alarms.clear = async () => resolve(false);
    wakeReader();
  });

test("a model that has failed is tried again later, but not while sorting is paused", async () => {
  await turnOn({ api: "openai", address: "https://models.example/v1", model: "small" }, 200_000, "");
  const failUntil = (until) => write(() => changeStatus(() => ({ trouble: { kind: "timeout", detail: "", until } })));
  await failUntil(Date.now() + 60_000);
  expect(await asksToBeWoken()).toBe(true);
  await pauseSorting();
  await failUntil(Date.now() - 1);
  expect(await asksToBeWoken()).toBe(false);
});
