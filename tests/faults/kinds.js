import { setClockBack, setDiskFull } from "./in-page.js";
import { until } from "./rig.js";

const MINUTE = 60_000;
/** A step may only delete, or may be the last, and so never find the disk full. */
const FULL_MS = 3000;

const inEach = (contexts, work, argument) => Promise.all(contexts.map((one) => one.evaluate(work, argument)));

/**
 * Each kind makes its fault ready while Baton's writes are held up, and gives the function that injects it.
 * That gives false if the fault met nothing. `tab` is the chat in a story of capture.
 * `share` is how often a kind is drawn: less often where it takes seconds to get over.
 */
export const KINDS = {
  worker: {
    name: "Service worker killed",
    share: 7,
    ready: (rig) => async () => {
      await rig.killWorker();
      await rig.ask("hold");
    },
  },
  host: {
    name: "Offscreen host killed",
    share: 2,
    async ready(rig) {
      // The fault may make it fail, and only the searches at the end of a story are judged.
      const indexing = rig.catchUpIndex().catch(() => undefined);
      await until(() => rig.hasHost());
      return async () => {
        await rig.killHost();
        await rig.ask("hold");
        await indexing;
      };
    },
  },
  browser: {
    name: "Browser killed",
    share: 1,
    async ready(rig) {
      const processes = await rig.processes();
      return () => rig.killBrowser(processes);
    },
  },
  tab: {
    name: "Tab or panel closed",
    share: 2,
    ready: (rig, _, tab) => () => (tab ? tab.close() : rig.closePanel()),
  },
  quota: {
    name: "Disk full",
    share: 3,
    async ready(rig) {
      const writers = await rig.writers();
      return async () => {
        let refused = 0;
        const set = async (isFull) => {
          for (const count of await inEach(writers, setDiskFull, isFull)) refused += count;
          return refused > 0;
        };
        const end = performance.now() + FULL_MS;
        await until(async () => (await set(true)) || performance.now() > end);
        await rig.ask("hold");
        return set(false);
      };
    },
  },
  update: { name: "Extension updated", share: 1, ready: (rig) => () => rig.update() },
  clock: {
    name: "Clock set back",
    share: 2,
    async ready(rig, random, tab) {
      const contexts = [...(await rig.writers()), ...(tab ? [tab] : [])];
      const ms = Math.round(MINUTE * 2880 ** random.next());
      return async () => (await inEach(contexts, setClockBack, ms)).includes(true);
    },
  },
  index: {
    name: "Index corrupted",
    share: 2,
    async ready(rig, random) {
      await rig.catchUpIndex();
      const draws = Array.from({ length: 31 }, () => random.next());
      return async () => {
        const damaged = await rig.ask("damage", draws);
        await rig.ask("hold");
        // A host reads what is stored when it starts.
        await rig.killHost();
        return damaged > 0;
      };
    },
  },
};

/** Draws the faults of a run, and counts those that landed. */
export class Plan {
  /** `{ kind, phase, step }` of each fault that met work under way. */
  landed = [];
  missed = 0;

  /** `owed` are kinds that are drawn before any other, until each has landed. Till one is possible, the cheapest stands in. */
  constructor(faults, owed = []) {
    this.faults = faults;
    this.owed = [...owed];
  }

  get isDone() {
    return this.landed.length >= this.faults && !this.owed.length;
  }

  draw(random, isPossible) {
    const kinds = Object.keys(KINDS).filter(isPossible);
    const drawn = random.oneOf(kinds.flatMap((kind) => Array(KINDS[kind].share).fill(kind)));
    return this.owed.find(isPossible) ?? (this.landed.length < this.faults ? drawn : "worker");
  }

  note(fault, hasLanded) {
    if (!hasLanded) return void this.missed++;
    this.landed.push(fault);
    this.owed = this.owed.filter((kind) => kind !== fault.kind);
  }
}
