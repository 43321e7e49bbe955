import { expect, test } from "@playwright/test";
import { WORTH_STORING } from "../../lib/store/search-index/arrears";
import { Campaign } from "../faults/campaign.js";
import { KINDS, Plan } from "../faults/kinds.js";

/** The kinds that each phase must meet: every kind somewhere. `npm run test:faults` has every kind everywhere. */
const SAMPLE = {
  import: ["quota", "tab", "worker", "index"],
  rebuild: ["worker", "host"],
  migration: ["browser", "worker"],
  capture: ["update", "clock", "tab"],
};

test("nothing is lost, doubled or derived differently after a fault of every kind", async () => {
  test.slow();
  const campaign = new Campaign({ seed: 1, events: WORTH_STORING, exchanges: 2 });
  await campaign.withRig(async (rig) => {
    await campaign.learn(rig, Object.keys(SAMPLE));
    for (const [phase, kinds] of Object.entries(SAMPLE)) {
      // A fault that meets no work is injected again, if need be in another story.
      for (const plan = new Plan(0, kinds); !plan.isDone; ) {
        const isWell = await campaign.disturb(rig, phase, plan);
        const { trace, error } = campaign.stories.at(-1);
        if (!isWell) throw new Error(`${phase}, after ${trace.join(", ")}`, { cause: error });
      }
    }
  });
  expect(Object.values(SAMPLE).flat()).toEqual(expect.arrayContaining(Object.keys(KINDS)));
});
