import { beforeEach, describe, expect, test } from "vitest";
import { overviewOf } from "@/lib/packet/overview";
import { packetOf } from "@/lib/packet/packet";
import { db } from "@/lib/store/database";
import { correctStatement } from "@/lib/threads/corrections/correct-statement";
import { mergeThreads, moveEvents } from "@/lib/threads/corrections/correct-thread";
import { corrected } from "@/lib/threads/corrections/statements";
import { everythingStored } from "../../support/log";
import { forget, keysOf, read, rebuild, say, setDesk, shown, stateOf, textsIn } from "./desk";

describe("in the store", () => {
  let tides, garden;
  beforeEach(async () => {
    ({ tides, garden } = await setDesk());
  });
  const change = async (words, what, thread = tides) => correctStatement(await shown(thread, words), what);

  test("changes to one statement add up, leave its neighbour alone, and outlast a rebuild", async () => {
    await change("Postgres", { text: "Readings go in Postgres 17." });
    await change("Postgres", { isPinned: true });
    await say("tides", ["We'll go with Grafana for the dashboards."], { from: 5 });
    await rebuild();
    const [first, ...rest] = (await stateOf(tides)).decided;
    const evidence = [{ source: "claude", container: "tides", id: "tides3" }];
    expect(first).toEqual({ text: "Readings go in Postgres 17.", by: "user", evidence, pinned: true, edited: true });
    expect(rest.map(({ text }) => /Grafana|Parquet|Postgres/.exec(text)[0]).sort()).toEqual(["Grafana", "Parquet"]);
    expect(await read(`threads/${tides}/state.md`)).toContain("Postgres 17. (user, pinned, edited;");
  });

  test("a suggestion becomes the user's own when filed as decided, and the AI's again when filed back", async () => {
    await change("Redis", { list: "decided" });
    expect(await shown(tides, "Redis")).toMatchObject({ list: "decided", statement: { by: "user" } });
    await change("Redis", { list: "suggested" });
    expect(await shown(tides, "Redis")).toMatchObject({ list: "suggested", statement: { by: "assistant" } });
  });

  test("corrections follow their event to another thread", async () => {
    await change("Postgres", { isRemoved: true });
    await change("Parquet", { text: "Archive as Parquet." });
    await moveEvents(await keysOf("tides3"), garden);
    expect(await textsIn(tides, "decided")).toEqual([]);
    expect(await textsIn(garden, "decided")).toEqual([expect.stringContaining("larch"), "Archive as Parquet."]);
  });

  test("a pinned statement stays when its branch is left, until it is unpinned", async () => {
    await change("Postgres", { isPinned: true });
    await say("tides", ["Let me think about it."], { from: 9, parent: "tides2" });
    expect(await textsIn(tides, "decided")).toEqual([expect.stringContaining("Postgres")]);
    await change("Postgres", { isPinned: false });
    expect(await textsIn(tides, "decided")).toEqual([]);
  });

  test("a pinned statement is the last to leave a packet or the overview", async () => {
    await change("Redis", { list: "next", isPinned: true });
    const [thread, state] = [await db.threads.get(tides), await db.states.get(tides)];
    expect(packetOf(thread, state, 4000).match(/- .*Redis/g)).toHaveLength(1);
    for (const write of [(most) => packetOf(thread, state, most), (most) => overviewOf([{ thread, state }], most)]) {
      const packets = Array.from({ length: 60 }, (_, step) => write(150 + 10 * step));
      const tightest = packets.find((packet) => packet.includes("Redis"));
      expect(tightest).not.toMatch(/Postgres|Parquet|harbour/);
    }
  });

  test("forgetting a chat leaves none of its words in a correction", async () => {
    await change("Postgres", { text: "Readings go in Postgres 17.", isPinned: true });
    await change("Parquet", { isRemoved: true });
    await mergeThreads(tides, garden);
    await forget("tides");
    expect(await everythingStored()).not.toMatch(/postgres|parquet/i);
    expect(await textsIn(garden, "decided")).toEqual([expect.stringContaining("larch")]);
  });

  test("an edit loses its secrets, and an empty, long or outdated one is refused", async () => {
    const outdated = await shown(tides, "Postgres");
    await change("Postgres", { text: `Postgres, with the token ghp_${"a1B2c3".repeat(6)}` });
    expect(await everythingStored()).not.toContain("a1B2c3");
    await expect(change("Parquet", { text: " " })).rejects.toThrow(/can't be empty/);
    await expect(change("Parquet", { text: "word ".repeat(60) })).rejects.toThrow(/at most 240/);
    await expect(correctStatement(outdated, { isPinned: true })).rejects.toThrow(/has changed/);
  });
});

describe("when the rules change", () => {
  const [POSTGRES, REDIS] = ["Postgres", "Redis"].map((name) => `We'll go with ${name} for the nightly billing queue.`);
  const JAPANESE = "保存先は SQLite にします。";
  const sources = { textOf: () => `Right, ${POSTGRES} ${REDIS} では、${JAPANESE}`, cite: () => [] };

  /** Each of `found` is `[list, text]`, and so is each result. */
  function after(change, found, text = POSTGRES) {
    const correction = { kind: "statement", events: [1], original: { text, list: "decided", by: "user" }, ...change };
    const filed = found.map(([list, text, event = 1]) => ({ list, statement: { text, by: "user" }, events: [event] }));
    return corrected(filed, [correction], sources).map(({ list, statement }) => [list, statement.text]);
  }

  test.each([
    ["in another list", "next", POSTGRES],
    ["with more of its sentence", "decided", `Right, ${POSTGRES}`],
    ["cut short", "decided", "We'll go with Postgres for the nightly…"],
    ["reworded", "decided", "Use Postgres for the billing queue"],
    ["in Japanese", "decided", "では、保存先は SQLite にします", JAPANESE],
  ])("a removed statement stays removed %s", (_, list, text, original) => {
    expect(after({ isRemoved: true }, [[list, text]], original)).toEqual([]);
  });

  test("a correction never passes to a similar sentence of the same message", () => {
    expect(after({ isRemoved: true }, [["decided", REDIS]])).toEqual([["decided", REDIS]]);
  });

  test("saying a thing again brings back what was removed, and does not double what is pinned", () => {
    for (const change of [{ isRemoved: true }, { isPinned: true }])
      expect(after(change, [["decided", POSTGRES, 2]])).toEqual([["decided", POSTGRES]]);
  });

  test("a pin holds a statement in its list, but not against the user's later reversal", () => {
    expect(after({ isPinned: true }, [["tried", POSTGRES]])).toEqual([["decided", POSTGRES]]);
    expect(after({ isPinned: true }, [["superseded", POSTGRES]])).toEqual([["superseded", POSTGRES]]);
    expect(after({ list: "decided" }, [["superseded", POSTGRES]])).toEqual([["decided", POSTGRES]]);
  });
});
