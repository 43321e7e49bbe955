import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { catchUpCrystals } from "@/lib/crystals/pipeline";
import { readGrants } from "@/lib/store/access";
import { readDataSettings } from "@/lib/store/data-settings";
import { db } from "@/lib/store/database";
import { readPastes } from "@/lib/store/pastes";
import { readSettings } from "@/lib/store/settings";
import { settle } from "@/lib/threads/pipeline";
import { emptyStore } from "../../support/log";
import { decode, restore } from "../../support/stored-rows";
import { read, say } from "../corrections/desk";

// Each fixture was written by `dump` in the release that it is named for, with the files that its tree then had.
const FIXTURES = readdirSync("tests/fixtures").filter((name) => /^database-\d+\.json$/.test(name));

test.each(FIXTURES)(
  "%s opens whole: events, threads, corrections, files, settings and what was forgotten",
  async (name) => {
    const { files, ...database } = JSON.parse(readFileSync(`tests/fixtures/${name}`, "utf8"), decode);
    await emptyStore();
    await restore(database);
    await settle();
    await catchUpCrystals();
    expect(db.verno).toBeGreaterThanOrEqual(database.version);
    for (const [path, text] of Object.entries(files)) expect(await read(path), path).toBe(text);
    expect(await readSettings()).toMatchObject({ startedAt: 1, packetSize: "small", pausedSites: ["youtube"] });
    expect((await readGrants()).global).toBe(database.version === 1 ? "none" : "chat");
    if (database.version >= 3) {
      expect(await readPastes(9)).toMatchObject([{ source: "gemini", text: expect.stringContaining("Baton packet") }]);
      expect(await readDataSettings()).toMatchObject({ backsUp: "weekly" });
    }
    await say("gone", ["What is the capital of Peru?"]);
    expect(await read("events.jsonl")).toBe(files["events.jsonl"]);
  },
);
