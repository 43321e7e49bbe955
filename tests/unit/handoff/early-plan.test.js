// @vitest-environment happy-dom
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Handoff } from "@/lib/handoff/in-page";

const STATE = { route: "new", isBlank: true, isTemporary: false, startedAt: 1 };
const AUTOMATIC = { at: 1, text: "The packet", thread: { id: "t" } };

/** A new chat whose composer is not there yet. */
async function loadingPage() {
  const composer = { text: "", afterComposition: async () => undefined, put: vi.fn(async () => "inserted") };
  const service = { plan: vi.fn(async () => ({ mode: "automatic", automatic: AUTOMATIC })), choices: async () => [] };
  const pastes = { packet: vi.fn() };
  const handoff = new Handoff({ composer, service, pastes, state: () => STATE, show: () => undefined });
  handoff.changed(STATE);
  await vi.advanceTimersByTimeAsync(0);
  async function showComposerAfter(ms) {
    await vi.advanceTimersByTimeAsync(ms);
    composer.element = document.createElement("div");
    handoff.changed(STATE);
    await vi.advanceTimersByTimeAsync(0);
  }
  return { composer, service, pastes, showComposerAfter };
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test("the plan is asked for before there is a composer, and the paste then waits for no answer", async () => {
  const { composer, service, pastes, showComposerAfter } = await loadingPage();
  expect(service.plan).toHaveBeenCalledOnce();
  await showComposerAfter(500);
  expect(service.plan).toHaveBeenCalledOnce();
  expect(composer.put).toHaveBeenCalledWith(AUTOMATIC.text, true);
  expect(pastes.packet).toHaveBeenCalledWith(AUTOMATIC, true);
});

test("a composer that comes after the occasion has passed gets nothing", async () => {
  const { composer, service, showComposerAfter } = await loadingPage();
  service.plan.mockResolvedValue({ mode: "automatic" });
  await showComposerAfter(60_000);
  expect(composer.put).not.toHaveBeenCalled();
});
