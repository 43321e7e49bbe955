// npm run test:faults -- --seed 1 --faults 1000. docs/durability.md gives the method.
import { existsSync } from "node:fs";
import { parseArgs } from "node:util";
import { buildStandIns } from "../standins/index.js";
import { Campaign, STORIES } from "./campaign.js";
import { Plan } from "./kinds.js";
import { Loss } from "./oracle.js";
import { tableOf } from "./table.js";

// No popup is opened here, and following the offscreen host and its workers takes processor time.
delete process.env.PW_CHROMIUM_ATTACH_TO_OTHER;

const NUMBERS = { seed: 1, faults: 100, events: 200, browsers: 2 };
const EXCHANGES = 9;
/** A product that is broken would otherwise fail for ever, without a fault being counted. */
const MOST_FAILURES = 10;

function refuse(cause) {
  console.error(cause);
  process.exit(2);
}

function readOptions() {
  const options = Object.fromEntries([...Object.keys(NUMBERS), "only"].map((name) => [name, { type: "string" }]));
  const { only, ...given } = parseArgs({ options }).values;
  for (const [name, value] of Object.entries(given))
    if (!/^[1-9]\d*$/.test(value)) refuse(`--${name} takes a whole number above 0, not "${value}".`);
  const all = Object.keys(STORIES);
  const asked = only?.split(",") ?? all;
  if (asked.some((phase) => !all.includes(phase))) refuse(`--only takes some of ${all}, not "${only}".`);
  const phases = all.filter((phase) => asked.includes(phase) || (phase === "import" && asked.includes("rebuild")));
  const numbers = Object.entries({ ...NUMBERS, ...given }).map(([name, value]) => [name, Number(value)]);
  return { ...Object.fromEntries(numbers), phases };
}

const { seed, faults, events, browsers, phases } = readOptions();
if (!existsSync(".output/chrome-mv3")) refuse("There is no build. Run npm run build first.");
if (phases.includes("capture")) await buildStandIns();

const plan = new Plan(faults);
function onStory({ phase, seed, trace, error }) {
  console.error(`${plan.landed.length} of ${faults}: ${phase} ${error ? "FAILED" : "ok"}`);
  if (error)
    console.error(`Story ${seed}: ${trace.join(", ")}\n${error instanceof Loss ? error.message : error.stack}`);
}
const campaign = new Campaign({ seed, events, exchanges: EXCHANGES, onStory });
const failures = () => campaign.stories.filter(({ error }) => error).length;
const isOver = () => plan.isDone || failures() >= MOST_FAILURES;

/** Goes round the phases until the run is over. After a failure it goes on with the next, in a new browser. */
async function goRound(learnt) {
  let at = 0;
  while (!isOver())
    await campaign.withRig(async (rig) => {
      await learnt(rig);
      while (!isOver() && (await campaign.disturb(rig, phases[at++ % phases.length], plan)));
      if (phases[at % phases.length] === "rebuild") at++;
    });
}

let learning;
const learnt = (rig) => (learning ??= campaign.learn(rig, phases));
await Promise.all(Array.from({ length: browsers }, () => goRound(learnt)));

console.log(tableOf(plan, campaign.stories, phases));
for (const [phase, outcome] of Object.entries(campaign.undisturbed)) {
  const sizes = Object.entries(outcome).map(([part, items]) => `${items.length} ${part}`);
  console.log(`Compared after each ${phase}: ${sizes.join(", ")}.`);
}
console.log(`Seed ${seed}, ${events} events a history, ${Math.round(performance.now() / 1000)} s.`);
console.error(`Killed processes had used ${Math.round(campaign.killedSeconds)} s of processor time.`);
process.exit(failures() ? 1 : 0);
