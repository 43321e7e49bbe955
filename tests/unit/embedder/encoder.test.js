import { expose } from "comlink";
import { afterEach, expect, test, vi } from "vitest";
import { openEncoder } from "@/lib/models/embedding/encoder";
import { EncoderOnDemand } from "@/lib/models/embedding/encoder-on-demand";
import { FILES, TINY } from "./tiny-model.js";

afterEach(() => vi.useRealTimers());

test.each(["mean", "first"])("with %s pooling, a vector doesn't depend on the rest of its batch", async (pooling) => {
  const read = (into, at) => FILES["model.safetensors"].copy(into, 0, at);
  const encoder = await openEncoder({ ...TINY, pooling }, String(FILES["tokenizer.json"]), read);
  const texts = ["tide", "", "harbour", "潮見表", "tides ".repeat(1000)];
  const together = await encoder.embed(texts, 128);
  for (const [index, text] of texts.entries()) {
    const [alone] = await encoder.embed([text], 128);
    expect(alone.reduce((sum, value, at) => sum + value * together[index][at], 0)).toBeCloseTo(1, 5);
  }
  expect(together[0]).not.toEqual(together[2]);
});

function withWorkers(embed) {
  const alive = new Set();
  const encoder = new EncoderOnDemand("tiny", () => {
    const { port1: worker, port2 } = new MessageChannel();
    expose({ embed }, port2);
    worker.terminate = () => alive.delete(worker) && worker.close();
    alive.add(worker);
    return worker;
  });
  return { encoder, alive };
}

test("the model is loaded when it is needed, and leaves memory after some idle minutes", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const { encoder, alive } = withWorkers((texts) => texts.map((text) => Float32Array.of(text.length)));
  expect(alive.size).toBe(0);
  for (const text of ["tide", "harbour"]) {
    expect(await encoder.embed([text], 8)).toEqual([Float32Array.of(text.length)]);
    await vi.advanceTimersByTimeAsync(60_000);
    expect(alive.size).toBe(1);
    await vi.advanceTimersByTimeAsync(5 * 60_000);
    expect(alive.size).toBe(0);
  }
});

test("a worker that crashes fails its calls instead of leaving them waiting", async () => {
  const { encoder, alive } = withWorkers(() => new Promise(() => undefined));
  const call = encoder.embed(["tide"], 8);
  [...alive][0].dispatchEvent(Object.assign(new Event("error"), { message: "Out of memory" }));
  await expect(call).rejects.toThrow("Out of memory");
  expect(alive.size).toBe(0);
});
