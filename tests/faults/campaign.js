import { setTimeout as pause } from "node:timers/promises";
import { Random } from "../../bench/random";
import { importStory, migrationStory, rebuildStory } from "./backlog-stories.js";
import { captureStory } from "./capture-story.js";
import { linesOf } from "./histories.js";
import { expectSame, Loss, withoutDirection } from "./oracle.js";
import { Rig } from "./rig.js";

export const STORIES = { import: importStory, rebuild: rebuildStory, migration: migrationStory, capture: captureStory };

/** No story takes a tenth of this on a quiet machine. */
const STORY_MS = 300_000;

async function inTime(work) {
  const ended = new AbortController();
  const late = pause(STORY_MS, undefined, ended).then(() => Promise.reject(new Loss("The story never ended.")));
  return Promise.race([work, late]).finally(() => ended.abort());
}

/** Stories with faults, each held against the same story without. */
export class Campaign {
  /** `{ phase, seed, trace, error }` of each story with faults. */
  stories = [];
  killedSeconds = 0;
  #undisturbed = {};

  constructor({ seed, events, exchanges, onStory }) {
    Object.assign(this, { seed, exchanges, onStory, lines: linesOf(events, seed) });
  }

  #tell(rig, phase, seed, more) {
    const { lines, exchanges } = this;
    return inTime(STORIES[phase]({ rig, phase, lines, exchanges, random: new Random(seed), ...more }));
  }

  /** Tells the stories without faults. A rebuild follows an import. */
  async learn(rig, phases) {
    for (const phase of phases) this.#undisturbed[phase] = await this.#tell(rig, phase, this.seed);
  }

  get undisturbed() {
    return this.#undisturbed;
  }

  /** Tells one story with faults, and gives whether all was well. If not, the rig is in no known state. */
  async disturb(rig, phase, plan) {
    const story = { phase, seed: this.seed * 100_003 + this.stories.length, trace: [] };
    this.stories.push(story);
    try {
      const outcome = await this.#tell(rig, phase, story.seed, { plan, trace: story.trace });
      const isMistimed = phase === "capture" && story.trace.some((fault) => fault.startsWith("clock"));
      const outcomes = [outcome, this.#undisturbed[phase]];
      expectSame(...(isMistimed ? outcomes.map(withoutDirection) : outcomes));
    } catch (error) {
      story.error = error;
    }
    this.onStory?.(story);
    return !story.error;
  }

  /** Lends `work` a new browser. */
  async withRig(work) {
    const rig = new Rig();
    try {
      return await work(await rig.start());
    } finally {
      this.killedSeconds += rig.killedSeconds;
      await rig.close();
    }
  }
}
