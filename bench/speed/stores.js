import { cpSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { launch } from "../../tests/support/launch.js";
import { history } from "../history/history";

const DEXIE = createRequire(import.meta.url).resolve("dexie/dist/dexie.min.js");

/** Gives a page of the extension `globalThis.Dexie`, for a baseline or a look at the store. */
export const lendDexie = (page) => page.evaluate(readFileSync(DEXIE, "utf8"));

/** A handle to an input that holds the file. Through it a page gets a file on disk, as it does from a drop. */
export async function offerFile(page, file) {
  const input = await page.evaluateHandle(() =>
    document.body.appendChild(Object.assign(document.createElement("input"), { type: "file" })),
  );
  await input.setInputFiles(file);
  return input;
}

/** Starts a browser on a profile for the length of `work`. */
export async function inBrowser(profile, work) {
  const baton = await launch({ profile });
  try {
    return await work(baton);
  } finally {
    await baton.context.close();
  }
}

/** A history of some size, and the browser profile that holds it. */
class Store {
  constructor(events, folder) {
    this.events = events;
    this.folder = folder;
    this.profile = path.join(folder, "profile");
    mkdirSync(folder, { recursive: true });
  }

  /** The history as JSON Lines. */
  get file() {
    const file = path.join(this.folder, "events.jsonl");
    if (existsSync(file)) return file;
    const lines = history({ events: this.events, until: Date.now() });
    writeFileSync(file, lines.map((line) => `${JSON.stringify(line)}\n`).join(""));
    return file;
  }

  /** Makes the profile anew. `work` gets the browser and the file's input, and imports it. */
  async fill(work) {
    const { file } = this;
    const [filling, profile] = [`${this.profile}-filling`, this.profile];
    for (const folder of [filling, profile]) rmSync(folder, { recursive: true, force: true });
    const result = await inBrowser(filling, async (baton) => {
      await baton.start();
      return work(baton, await offerFile(baton.panel, file));
    });
    renameSync(filling, profile);
    return result;
  }

  /** Lends `work` the path of a copy of the profile, so that no measurement changes what the next one finds. */
  async withCopy(work) {
    if (!existsSync(this.profile))
      await this.fill(async (baton, input) => {
        await input.evaluate(({ files }) => globalThis.baton.import(files[0]));
        await baton.idle();
      });
    const copy = `${this.profile}-${process.pid}`;
    // The browser would go on running the service worker of the build that filled the profile.
    cpSync(this.profile, copy, { recursive: true, filter: (from) => path.basename(from) !== "Service Worker" });
    try {
      return await work(copy);
    } finally {
      rmSync(copy, { recursive: true });
    }
  }

  /** Runs `work` in a browser on a copy of the profile. */
  use(work) {
    return this.withCopy((profile) => inBrowser(profile, work));
  }
}

export class Stores {
  constructor(folder) {
    this.folder = folder;
  }

  of(events) {
    return new Store(events, path.join(this.folder, String(events)));
  }
}
