import { expect, test } from "../support/test.js";

const ENDLESS_MATCH = "printf '%060d!\\n' 0 | grep -E '^(0+)+$'";

test("a script in the real worker is limited in time and output, and has no network", async ({ baton }) => {
  const { panel } = baton;
  const sh = (script) => panel.evaluate((text) => globalThis.baton.sh(text), script);
  await baton.importFixture("allotment.jsonl");

  await test.step("scripts given at once get their own results, jq's among them", async () => {
    const results = await Promise.all([sh("sleep 0.2; echo first"), sh("jq -sr '.[0] | type' events.jsonl")]);
    expect(results).toEqual(["first\n", "object\n"].map((stdout) => ({ stdout, stderr: "", exitCode: 0 })));
  });

  await test.step("the worker has nothing to reach the network with", async () => {
    expect((await sh("curl --version")).exitCode).toBe(127);
    const worker = panel.workers().find((one) => one.url().endsWith("/shell-worker.js"));
    const ways = ["fetch", "XMLHttpRequest", "WebSocket", "WebTransport", "EventSource", "importScripts", "Worker"];
    expect(await worker.evaluate((names) => names.filter((name) => name in globalThis), ways)).toEqual([]);
  });

  await test.step("output is cut at 64 MiB, between characters", async () => {
    const flood = `awk 'BEGIN { s = "保"; for (i = 0; i < 25; i++) s = s s; print s }'`;
    const seen = await panel.evaluate(async (script) => {
      const { stdout, stderr } = await globalThis.baton.sh(script);
      return { mebibytes: Math.ceil(new Blob([stdout, stderr]).size / 2 ** 20), end: stdout.at(-1), stderr };
    }, flood);
    expect(seen).toEqual({ mebibytes: 64, end: "保", stderr: expect.stringContaining("output cut at 64 MiB") });
  });

  await test.step("the watchdog ends a regular expression that never does, and the next script runs", async () => {
    // Only the page's clock is moved. The worker is blocked, and has no say.
    await panel.clock.install();
    let result;
    void sh(ENDLESS_MATCH).then((ended) => {
      result = ended;
    });
    await expect
      .poll(async () => {
        await panel.clock.fastForward(125_000);
        return result;
      })
      .toEqual({ stdout: "", stderr: expect.stringMatching(/time limit of 120 s\n.*restarted/), exitCode: 124 });
    expect((await sh("cat version")).stdout).toBe("1\n");
  });
});
