import { beforeEach, expect, test } from "vitest";
import { readAbout } from "@/entrypoints/sidepanel/graph/data/about";
import { keeping, toggling, withMore } from "@/entrypoints/sidepanel/graph/data/exploring";
import { findByTitle } from "@/entrypoints/sidepanel/graph/data/find";
import { MOST_NODES, PAGE } from "@/entrypoints/sidepanel/graph/data/graph";
import { readGraph } from "@/entrypoints/sidepanel/graph/data/read-graph";
import { db } from "@/lib/store/database";
import { emptyStore } from "../../support/log";
import { crystal, memory, thread } from "./rows";

const RECENT = { room: 14, kept: [], expanded: new Map() };
const from = (id) => ({ room: 0, kept: [id], expanded: new Map([[id, 1]]) });
const idsOf = ({ nodes }, kind) => nodes.filter((node) => !kind || node.kind === kind).map(({ id }) => id);
const linksOf = ({ links }, isWanted) => links.filter(isWanted).map((link) => `${link.from} ${link.type} ${link.to}`);
const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));

beforeEach(async () => {
  await emptyStore();
  await db.threads.bulkPut([thread("login", 1000, ["jwt", "cookie"]), thread("api", 999, ["jwt", "quota"])]);
  const homes = ["login", "login", "api", "api"];
  await db.placements.bulkPut(homes.map((home, index) => ({ event: index + 1, thread: home, entities: [] })));
  await db.memories.bulkPut([1, 2, 3, 4].map((event) => memory(event)));
  await db.edges.bulkPut([
    { from: "m2", to: "m1", type: "enriches" },
    { from: "m3", to: "m2", type: "replaces" },
    { from: "m4", to: "m3", type: "challenges" },
  ]);
  await db.crystals.put(crystal("tokens", [1, 2, 3]));
});

test("the graph starts from recent work, its crystals and the entities that connect it", async () => {
  await db.threads.put({ ...thread("small-talk", 2000, ["jwt"]), isOneOff: true });
  const graph = await readGraph(RECENT);
  expect(idsOf(graph).slice(0, 4)).toEqual(["thread:login", "thread:api", "crystal:tokens", "entity:jwt"]);
  expect(idsOf(graph, "memory")).toEqual([]);
  expect(linksOf(graph, ({ type, to }) => type === "draws" || to === "entity:jwt")).toEqual([
    "thread:login mentions entity:jwt",
    "thread:api mentions entity:jwt",
    "crystal:tokens draws thread:login",
    "crystal:tokens draws thread:api",
  ]);
});

test("a large history gives no more nodes than there is room for, and few rows are read", async () => {
  await db.threads.bulkPut(many(500, (index) => thread(`old${index}`, index, ["jwt", `own${index}`])));
  await db.crystals.bulkPut(many(200, (index) => ({ ...crystal(`c${index}`, [1, 2, 3]), at: index })));
  let rows = 0;
  const count = (row) => {
    rows++;
    return row;
  };
  for (const table of [db.threads, db.crystals]) table.hook("reading", count);
  const graph = await readGraph({ ...RECENT, expanded: new Map([["entity:jwt", 1]]) });
  for (const table of [db.threads, db.crystals]) table.hook("reading").unsubscribe(count);
  expect(graph.roots).toHaveLength(RECENT.room);
  expect(graph.nodes).toHaveLength(RECENT.room + PAGE + 1);
  expect(rows).toBeGreaterThan(0);
  expect(rows).toBeLessThan(80);
});

test("a crystal expands to its sources with the edges among them, and collapses again", async () => {
  const start = await readGraph(RECENT);
  const opened = toggling(RECENT, "crystal:tokens", start);
  const graph = await readGraph(opened);
  expect(linksOf(graph, ({ to, isImplied }) => to.startsWith("memory") && !isImplied)).toEqual([
    ...[1, 2, 3].map((event) => `crystal:tokens source memory:m${event}`),
    "memory:m2 enriches memory:m1",
    "memory:m3 replaces memory:m2",
  ]);
  expect(await readGraph(toggling(opened, "crystal:tokens", graph))).toEqual(start);
});

test("a stale crystal also shows the memory that put it in doubt", async () => {
  await db.crystals.update("tokens", { doubts: [{ kind: "challenged", event: 4 }] });
  const graph = await readGraph(from("crystal:tokens"));
  expect(linksOf(graph, ({ type }) => type === "challenges")).toEqual(["memory:m4 challenges memory:m3"]);
});

test("a source whose memory is gone is shown by what it adds, and opens its message", async () => {
  await db.memories.delete("m1");
  await db.containers.put({ key: "k", source: "claude", id: "chat" });
  await db.events.put({ key: 1, id: "first", container: "k", source: "claude", actor: "user", at: 1 });
  const graph = await readGraph(from("crystal:tokens"));
  expect(linksOf(graph, ({ type }) => type === "source")).toHaveLength(3);
  const bare = graph.nodes.find(({ label }) => label === "What 1 adds");
  expect((await readAbout(bare)).link).toBe("#chat/claude/chat/first");
});

test("a thread expands to its crystals, memories and entities, but not to a crystal that only proposes it", async () => {
  await db.crystals.put({ ...crystal("other", [3, 4]), events: [1, 3, 4] });
  expect(idsOf(await readGraph(from("thread:login"))).sort()).toEqual([
    ...["crystal:tokens", "entity:cookie", "entity:jwt", "memory:m1", "memory:m2", "thread:login"],
  ]);
});

test("a memory expands to later and earlier memories, its crystal and its thread", async () => {
  expect(idsOf(await readGraph(from("memory:m3")))).toEqual([
    ...["memory:m3", "memory:m4", "memory:m2", "crystal:tokens", "thread:api"],
  ]);
});

test("only an edge that a chain of its own type implies is held back", async () => {
  await db.edges.bulkPut([
    { from: "m3", to: "m1", type: "enriches" },
    { from: "m4", to: "m2", type: "enriches" },
    { from: "m4", to: "m1", type: "enriches" },
  ]);
  const graph = await readGraph(from("memory:m1"));
  expect(linksOf(graph, ({ type, isImplied }) => isImplied && type !== "holds")).toEqual([
    "memory:m4 enriches memory:m1",
  ]);
});

test("an entity's threads come a page at a time, the latest first, up to the limit of the graph", async () => {
  await db.threads.bulkPut(many(200, (index) => thread(`old${index}`, index, ["jwt"])));
  const first = await readGraph(from("entity:jwt"));
  expect(idsOf(first, "thread").slice(0, 3)).toEqual(["thread:login", "thread:api", "thread:old199"]);
  expect(idsOf(first, "more")).toHaveLength(1);
  const second = await readGraph(withMore(from("entity:jwt"), "entity:jwt"));
  expect(idsOf(second, "thread")).toHaveLength(2 * PAGE);
  expect(idsOf(second)).toEqual(expect.arrayContaining(idsOf(first)));
  expect(second.isFull).toBe(false);
  const full = await readGraph({ ...from("entity:jwt"), expanded: new Map([["entity:jwt", 50]]) });
  expect([full.nodes.length, full.isFull]).toEqual([MOST_NODES, true]);
});

test("collapsing a node takes away what was reached through it, even if that was expanded", async () => {
  let exploration = from("crystal:tokens");
  exploration = toggling(exploration, "memory:m3", await readGraph(exploration));
  expect(idsOf(await readGraph(exploration))).toContain("memory:m4");
  exploration = toggling(exploration, "crystal:tokens", await readGraph(exploration));
  expect(idsOf(await readGraph(exploration))).toEqual(["crystal:tokens"]);
});

test("newer work does not push out a thread that is expanded or was found", async () => {
  const exploration = toggling(RECENT, "thread:login", await readGraph(RECENT));
  await db.crystals.clear();
  await db.threads.bulkPut(many(30, (index) => thread(`new${index}`, 2000 + index, [])));
  expect(idsOf(await readGraph(RECENT))).not.toContain("thread:login");
  const [found] = await findByTitle("ＡＰＩ work");
  expect(idsOf(await readGraph(keeping(exploration, found.id)))).toEqual(
    expect.arrayContaining(["thread:login", "thread:api"]),
  );
});

test.each(["thread:gone", "crystal:", "source:x:tokens", "entity:nothing", "nonsense", ":"])(
  "a link to %s gives an empty graph",
  async (focus) => expect((await readGraph(from(focus))).nodes).toEqual([]),
);
