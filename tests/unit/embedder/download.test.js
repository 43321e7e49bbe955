import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { bytesOf } from "@/lib/models/embedding/catalogue";
import { freshComputer, served } from "./computer.js";
import { FILES, TINY } from "./tiny-model.js";

vi.mock("@/lib/models/embedding/catalogue", async (original) => ({
  ...(await original()),
  MODEL: (await import("./tiny-model.js")).TINY,
}));

let computer;
beforeEach(async () => {
  computer = await freshComputer();
});

afterEach(() => vi.useRealTimers());

const WEIGHTS = TINY.weights.name;
const PART = 5000;
const startsOfWeights = () => computer.requests.filter(({ name }) => name === WEIGHTS).map(({ from }) => from);
const pathOfWeights = () => [...computer.disk.files.keys()].find((path) => path.endsWith(WEIGHTS));
const stage = async () => (await computer.status())?.stage;

function answerWeights(answer) {
  computer.answer = (request) => (request.name === WEIGHTS ? answer(request) : served(request));
}

async function downloadPart() {
  answerWeights((request) => served(request, { upTo: PART, ending: "hang" }));
  await computer.embedder.turnOn();
  await expect.poll(computer.status, { timeout: 20_000 }).toMatchObject({ bytes: TINY.tokenizer.bytes + PART });
  computer.answer = served;
}

test("nothing is requested until the user asks, and then each file only once", async () => {
  await computer.embedder.finish();
  expect(computer.requests).toEqual([]);
  await Promise.all([computer.turnOn(), computer.turnOn()]);
  computer.restart();
  await computer.turnOn();
  expect(computer.requests).toEqual(Object.keys(FILES).map((name) => ({ name, from: 0 })));
  expect(await computer.status()).toMatchObject({ stage: "on", bytes: bytesOf(TINY) });
});

test("a cancelled download stays stopped, and resumes where it was", async () => {
  await downloadPart();
  await computer.embedder.cancel();
  await computer.embedder.finish();
  computer.restart();
  await computer.embedder.finish();
  expect([await stage(), startsOfWeights()]).toEqual(["cancelled", [0]]);
  await computer.turnOn();
  expect([await stage(), startsOfWeights()]).toEqual(["on", [0, PART]]);
});

test("a download goes on by itself after the browser was closed", async () => {
  await downloadPart();
  const closed = computer.embedder;
  computer.restart();
  await computer.embedder.finish();
  expect([await stage(), startsOfWeights()]).toEqual(["on", [0, PART]]);
  await closed.remove();
});

test("removing the model in the middle of its download leaves nothing", async () => {
  await downloadPart();
  await computer.embedder.remove();
  expect([await computer.status(), computer.disk.files.size]).toEqual([undefined, 0]);
});

test("a connection that keeps breaking is opened again for as long as it gets further", async () => {
  answerWeights((request) => served(request, { upTo: request.from + PART, ending: "break" }));
  await computer.turnOn();
  expect([await stage(), startsOfWeights()]).toEqual(["on", [0, PART, 2 * PART, 3 * PART]]);
});

test("going offline is named as the cause, and what has come is kept", async () => {
  answerWeights((request) =>
    request.from ? Promise.reject(new TypeError("Failed to fetch")) : served(request, { upTo: PART, ending: "break" }),
  );
  await computer.turnOn();
  expect(await computer.status()).toMatchObject({ fault: { reason: "offline" }, bytes: TINY.tokenizer.bytes + PART });
  computer.answer = served;
  await computer.turnOn();
  expect([await stage(), startsOfWeights()]).toEqual(["on", [0, PART, PART]]);
  expect((await computer.status()).fault).toBeUndefined();
});

test("a connection that goes silent is given up", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const asked = new Promise((resolve) => {
    computer.answer = ({ signal }) => {
      resolve();
      return new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));
    };
  });
  const ended = computer.turnOn();
  await asked;
  await vi.runOnlyPendingTimersAsync();
  await ended;
  expect((await computer.status()).fault.reason).toBe("offline");
});

test("a server that ignores the range is read from the start", async () => {
  await downloadPart();
  await computer.embedder.cancel();
  answerWeights((request) => served({ ...request, from: 0 }));
  await computer.turnOn();
  expect([await stage(), startsOfWeights()]).toEqual(["on", [0, PART]]);
});

test("a server's error is shown with its status", async () => {
  computer.answer = () => new Response("Slow down.", { status: 429 });
  await computer.turnOn();
  expect(await computer.status()).toMatchObject({ fault: { reason: "refused", detail: "HTTP 429" }, bytes: 0 });
});

test.each([
  ["changed", (request) => served(request, { bytes: Buffer.from(FILES[WEIGHTS]).fill(7, 9000, 9001) })],
  ["replaced by a proxy's page", () => new Response("<h1>Blocked</h1>")],
  ["far too long", (request) => served(request, { bytes: Buffer.alloc(10 * TINY.weights.bytes) })],
])("a file that is %s is deleted and never run", async (_, answer) => {
  answerWeights(answer);
  computer.onEmbed = vi.fn();
  await computer.turnOn();
  expect(await computer.status()).toMatchObject({ stage: "failed", fault: { reason: "badFile", detail: WEIGHTS } });
  expect(computer.disk.files.get(pathOfWeights())).toHaveLength(0);
  expect(computer.onEmbed).not.toHaveBeenCalled();
});

test("a full disk is named as the cause, and gets its room back", async () => {
  computer.disk.room = PART;
  await computer.turnOn();
  expect(await computer.status()).toMatchObject({ fault: { reason: "diskFull" }, bytes: 0 });
  expect(computer.disk.files.size).toBe(0);
});

test("a file that was damaged on the disk turns the model off, and trying again fetches that file alone", async () => {
  await computer.turnOn();
  computer.disk.files.get(pathOfWeights()).fill(0, 0, 100);
  computer.restart();
  expect(await computer.embedder.embedQuery("tide tables")).toBeUndefined();
  expect(await computer.status()).toMatchObject({ stage: "failed", fault: { reason: "crashed" } });
  computer.requests = [];
  await computer.turnOn();
  expect(computer.requests).toEqual([{ name: WEIGHTS, from: 0 }]);
  expect(Math.hypot(...(await computer.embedder.embedQuery("tide tables")))).toBeCloseTo(1);
});
