import { Computer } from "../support/computer.js";
import { expect, oneFirefox, test } from "../support/firefox-test.js";

const options = {};
let computer;
test.beforeAll(() => {
  computer = new Computer();
  options.env = { HOME: computer.home };
});
const baton = oneFirefox(options);
test.afterAll(() => computer.close());

test("the baton command reaches Firefox through the real host", async () => {
  await baton.panel.click("Settings");
  await baton.panel.click("Everything but private threads");
  await expect.poll(baton.panel.text).toContain("baton connect");
  await computer.output(["connect"]);
  await expect
    .poll(async () => (await computer.run(["doctor"])).stdout, { timeout: 60_000 })
    .toContain("Linked to firefox");

  const text = `We'll go with DuckDB for the export.\n\n${"潮位表の書き出しについてのメモです。".repeat(30_000)}`;
  await computer.output(["import", computer.write("plan.md", text)]);
  expect(await computer.output(["packet"])).toContain("決めたこと:\n- We'll go with DuckDB");
  expect((await computer.output(["sh", "jq -r .text events.jsonl"])) === `${text}\n`).toBe(true);
});
