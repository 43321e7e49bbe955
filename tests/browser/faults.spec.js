import { expect, test } from "@playwright/test";
import { WORTH_STORING } from "../../lib/store/search-index/arrears";
import { Campaign } from "../faults/campaign.js";
import { KINDS, Plan } from "../faults/kinds.js";

/** The kinds that each phase must meet: every kind somewhere. `npm run test:faults` mixes them freely. */
const SAMPLE = {
  import: ["quota", "tab", "worker", "index"],
  rebuild: ["worker", "host"],
  migration: ["browser", "worker"],
  capture: ["update", "clock", "tab"],
};

async function disturb(campaign, rig, phase) {
  // A fault that meets no work is injected again, if need be in another story.
  for (const plan = new Plan(0, SAMPLE[phase]); !plan.isDone; ) {
    const isWell = await campaign.disturb(rig, phase, plan);
    const { trace, error } = campaign.stories.at(-1);
    if (!isWell) throw new Error(`${phase}, after ${trace.join(", ")}`, { cause: error });
  }
}

test("nothing is lost, doubled or derived differently after a fault of every kind", async () => {
  // Eight stories, each of which has its own limit.
  test.setTimeout(900_000);
  expect(Object.values(SAMPLE).flat()).toEqual(expect.arrayContaining(Object.keys(KINDS)));
  const campaign = new Campaign({ seed: 1, events: WORTH_STORING, exchanges: 2 });
  await campaign.withRig(async (rig) => {
    await test.step("without faults", () => campaign.learn(rig, Object.keys(SAMPLE)));
    for (const phase of Object.keys(SAMPLE)) await test.step(phase, () => disturb(campaign, rig, phase));
  });
});
