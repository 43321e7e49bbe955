import { wrap } from "comlink";
import { Dexie } from "dexie";
import { expect, test, vi } from "vitest";
import japanese from "@/assets/locales/ja/faults.json";
import { errorIn, failedReply } from "@/lib/browser/failed-reply";
import { Fault } from "@/lib/text/fault";
import { mergeThreads } from "@/lib/threads/corrections/correct-thread";
import { failureText, reasonText } from "@/lib/ui/fault-text";
import { expose } from "@/lib/workers/expose";
import { setDesk } from "../corrections/desk";

vi.mock("@/lib/ui/translate", async () => {
  const [{ textsOf }, { spell }] = [await import("@/scripts/locale-files"), await import("@/lib/text/phrase")];
  const texts = Object.fromEntries(textsOf("ja"));
  return { t: (name, ...values) => spell(texts, { name, values }) };
});

async function fromWorker(error) {
  const { port1, port2 } = new MessageChannel();
  expose(() => Promise.reject(error), port1);
  const caught = await wrap(port2)().catch((thrown) => thrown);
  port1.close();
  return caught;
}
const fromBackground = (error) => errorIn(JSON.parse(JSON.stringify(failedReply(error))));

test("a refused correction is told in the interface's language, with its own advice", async () => {
  const { tides } = await setDesk();
  expect(failureText(await mergeThreads(tides, tides).catch((error) => error))).toBe(japanese.fault_sameThread);
});

test.each([
  ["a worker", fromWorker],
  ["the background", fromBackground],
])("an error from %s is still translated, and keeps its English message for scripts", async (_, send) => {
  const fault = await send(new Fault("tooLong", { values: [100_000] }));
  expect(fault.message).toBe("This can have at most 100,000 characters. Shorten it, and save again.");
  expect(failureText(fault)).toBe("入力できるのは 100,000 文字までです。短くしてから保存し直してください。");

  const full = new Dexie.AbortError("Aborted", new DOMException("No room", "QuotaExceededError"));
  expect(failureText(await send(full))).toBe(japanese.fault_diskFull);
  expect(failureText(await send(new Error("Odd")))).toMatch(/^うまくいきませんでした。.*原因: Odd$/);
});

test("a stored fault that this release has no text for is told by its message", () => {
  const phrase = { name: "fault_ofAnotherRelease", values: [] };
  expect(reasonText(errorIn({ error: "It broke.", phrase }))).toBe("It broke.");
});
