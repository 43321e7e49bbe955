import { WORTH_STORING } from "../../lib/store/search-index/arrears";
import { fileOf, oldDatabase } from "./histories.js";
import { KINDS } from "./kinds.js";
import { Loss, outcomeOf } from "./oracle.js";
import { until } from "./rig.js";

/** About as long as the longer steps take. */
const STEP_MS = 120;
const UPGRADE_MS = 8;
/** How many steps are done between two faults, for each 800 events. */
const STEPS_BETWEEN = [0, 0, 1, 1, 1];
/** The chance at each fault that the user brings again a file whose import was cut off. */
const RESUMING = 0.4;

/** The user's part in an import: to drop the file until Baton says that it is in. */
class Importer {
  state = "cutOff";

  constructor(rig, text) {
    Object.assign(this, { rig, text });
  }

  async drop() {
    const panel = await this.rig.panel();
    this.state = "reading";
    this.ended = panel
      .evaluate(async (text) => void (await globalThis.baton.import(new File([text], "history.jsonl"))), this.text)
      .then(
        () => "acknowledged",
        (error) => (/closed|destroyed|crashed|disk is full/.test(error.message) ? "cutOff" : error),
      )
      .then((state) => Object.assign(this, { state }));
    await until(async () => this.state !== "reading" || (await this.rig.ask("queue")).step === "reading");
  }

  /** Whether the file has yet to be dropped. */
  async isDue() {
    if ((await this.rig.ask("queue")).step !== "reading") await this.ended;
    if (this.state instanceof Error) throw this.state;
    return this.state === "cutOff";
  }
}

/** Injects faults until the queue is empty, or the plan is done. */
async function disturb({ rig, random, plan, phase, trace, lines }, importer) {
  let stored = 0;
  while (plan && !plan.isDone) {
    const { step, events } = await rig.ask("advance", random.oneOf(STEPS_BETWEEN) * Math.ceil(lines.length / 800));
    if (events < stored) throw new Loss(`The log had ${stored} events, and now has ${events}.`);
    stored = events;
    const isResumed = random.next() < RESUMING || !step;
    if (isResumed && (await importer?.isDue())) {
      trace.push("dropped again");
      await importer.drop();
      continue;
    }
    if (!step) return;

    const kind = plan.draw(random, (one) => ({ tab: step === "reading", index: events >= WORTH_STORING })[one] ?? true);
    const inject = await KINDS[kind].ready(rig, random);
    const isUnderWay = await rig.ask("runFor", STEP_MS * random.next() ** 2);
    trace.push(`${kind} in ${step}`);
    plan.note({ kind, phase, step }, (await inject()) !== false && isUnderWay);
    await rig.ask("hold");
    // The alarm would bring the worker back, but only after half a minute.
    const isForgotten = kind === "worker" && !(await rig.keeper.evaluate(() => chrome.alarms.get("catch-up")));
    if (isForgotten && step !== "reading" && (await rig.ask("queue")).step)
      throw new Loss("Work is left, and no alarm is set to see to it.");
    await rig.wake();
  }
}

export async function importStory(story) {
  const { rig, lines, plan } = story;
  await rig.reset();
  const importer = new Importer(rig, fileOf(lines));
  if (plan) await rig.ask("hold");
  await importer.drop();
  await disturb(story, importer);
  await rig.ask("letGo");
  await importer.ended;
  if (await importer.isDue()) await importer.drop();
  await importer.ended;
  await rig.wake();
  return outcomeOf(rig, lines);
}

/** Goes on from a story of import, as a release does that derives threads and crystals differently. */
export async function rebuildStory(story) {
  const { rig, lines, plan } = story;
  if (plan) await rig.ask("hold");
  for (const name of ["derivedVersion", "formationVersion"]) await rig.ask("put", "meta", 0, name);
  await rig.wake();
  await disturb(story);
  return outcomeOf(rig, lines);
}

/** Kills the upgrade of the database for as long as it is rolled back. */
async function disturbUpgrade({ rig, random, plan, phase, trace }) {
  for (let isOld = true; isOld && plan && !plan.isDone; ) {
    const kind = plan.draw(random, (one) => ["worker", "browser", "update"].includes(one));
    const inject = await KINDS[kind].ready(rig, random);
    const isUnderWay = await rig.ask("upgradeFor", UPGRADE_MS * random.next());
    trace.push(`${kind} in upgrade`);
    await inject();
    isOld = kind === "worker" && (await rig.keeper.evaluate(() => globalThis.keeper.isRolledBack));
    plan.note({ kind, phase, step: "upgrade" }, kind === "worker" ? isOld : isUnderWay);
  }
}

export async function migrationStory(story) {
  const { rig } = story;
  const { dump, lines } = oldDatabase(story.lines);
  await rig.reset(dump);
  await disturbUpgrade(story);
  await rig.wake();
  // The keeper must not be the first to ask for the tables of the new version.
  await until(() => rig.ask("queue").catch(() => false));
  await disturb(story);
  return outcomeOf(rig, lines);
}
