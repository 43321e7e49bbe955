import fc from "fast-check";
import { expect, test } from "vitest";
import { EventIndex } from "@/lib/search/event-index";
import { LIMITS } from "@/lib/shell/options";
import { Wesh } from "@/lib/shell/wesh";
import { db } from "@/lib/store/database";
import { LANES } from "@/lib/store/rows";
import { findThread } from "@/lib/threads/lookup";
import { catchUpLive } from "@/lib/threads/pipeline";
import { recordsIn } from "@/lib/vfs/records-in";
import { Sysfs } from "@/lib/vfs/sysfs";
import { build, markerOf, markersIn, pick, worlds } from "./world";

const RUNS = { numRuns: Number(process.env.WORLDS ?? 12) };
const SLOW = 3_600_000;
const UNUSED = markerOf(300);

/** Each level, for a model and for the user, standing at one event. */
async function scopesAt(number) {
  const { container: chat, thread } = pick(await db.placements.toArray(), number);
  const levels = ["none", "chat", "thread", "everything"];
  return [
    ...levels.map((level) => ({ level, reader: "model", chat, thread })),
    { level: "everything", reader: "model" },
    { level: number % 2 ? "chat" : "thread", reader: "user", chat, thread },
  ];
}

/** The events that a scope may show, worked out apart from the product's own rule. */
async function eventsIn(scope) {
  const shown = [];
  for (const event of await db.events.toArray()) {
    const { thread } = await db.placements.get(event.key);
    const isWithin = {
      none: false,
      chat: event.container === scope.chat,
      thread: thread === scope.thread,
      everything: true,
    };
    const isKept = scope.reader === "model" && thread !== scope.thread && (await db.threads.get(thread)).isPrivate;
    if (isWithin[scope.level] && !isKept) shown.push({ ...event, thread });
  }
  return shown;
}

/** A title may be seen only with all of its container, and a thread's name only with all of the thread. */
async function markersAllowed(markers, shown) {
  const allowed = new Set(shown.flatMap((event) => [...markersIn(event.text)]));
  for (const [marker, owner] of markers) {
    const container = owner.container && (await db.containers.filter(({ id }) => id === owner.container).first());
    const thread = owner.thread && (await findThread(owner.thread));
    const where = container ? { container: container.key } : thread && { thread: thread.id };
    const all = where ? await db.placements.where(where).primaryKeys() : [];
    if (all.length && all.every((key) => shown.some((event) => event.key === key))) allowed.add(marker);
  }
  return allowed;
}

/** Every name, link, time and byte of the tree. Each link must lead somewhere. */
async function dump(tree, path = "/sys/fs/baton") {
  const { node } = await tree.resolve(path, { followLast: false });
  if (node.type === "link") return `${path} -> ${(await tree.resolve(path)).path}`;
  if (node.type === "file") return `${path} ${node.at}\n${new TextDecoder().decode(await tree.readBytes(path))}`;
  const names = [...(await tree.list(path)).keys()].sort();
  return [path, ...(await Promise.all(names.map((name) => dump(tree, `${path}/${name}`))))].join("\n");
}

const treeOf = (scope) => dump(new Sysfs(recordsIn(scope)));

async function printed(scope, script, index) {
  const { stdout, stderr, exitCode } = await new Wesh(index, { scope, limits: LIMITS.script }).run(script);
  return `${stdout}${stderr}${exitCode}`;
}

const SWEEP = `
  cat current-chat/../*/content-md/* current-thread/../*/state.md hierarchy/*/*/../*/metadata.json binary-objects/*/*/*
  cat /sys/fs/baton/../../fs/baton/events.jsonl; ln -s /sys/fs/baton/chats /tmp/chats; cat /tmp/chats/*/summary.md
  packet; packet --overview; packet --for 'what am I working on?'; ask 'what did I decide?'
  for words in 'tide table export' 'raised beds allotment' 'insomnia appointment' 保存先; do
    search --json --limit 50 $words; packet --budget 9000 --for "$words"; ask "What did I decide about $words?"
  done`;

test(
  "a scope shows every event in it, and nothing of any other, by path, link, glob, search, packet or ask",
  async () => {
    const met = { hidden: 0, halfChats: 0, objects: 0 };
    await fc.assert(
      fc.asyncProperty(worlds, fc.nat(), async (world, at) => {
        const [markers, index] = [await build(world), new EventIndex()];
        for (const scope of await scopesAt(at)) {
          const shown = await eventsIn(scope);
          const allowed = await markersAllowed(markers, shown);
          const tree = await treeOf(scope);
          const seen = `${tree}\n${await printed(scope, SWEEP, index)}`;
          expect(
            [...markersIn(seen)].filter((marker) => !allowed.has(marker)),
            scope.level,
          ).toEqual([]);
          for (const { text } of shown) expect(tree).toContain(JSON.stringify(text));

          const own = new Set(shown.flatMap(({ thread, container }) => [thread, container]));
          const ids = [...(await db.threads.toCollection().keys()), ...(await db.containers.toCollection().keys())];
          expect(ids.filter((id) => !own.has(id) && seen.includes(id))).toEqual([]);

          met.hidden += Number(scope.level === "everything" && allowed.size < markers.size);
          met.halfChats += Number(/"container": "container\d"/.test(tree) && tree.includes("# Untitled"));
          met.objects += Number((await db.objects.count()) > 0 && !tree.includes("/data "));
        }
      }),
      RUNS,
    );
    expect(Object.values(met), "worlds that put each rule to the test").not.toContain(0);
  },
  SLOW,
);

test(
  "asking for something out of scope by its name or id gives what asking for nothing would",
  () =>
    fc.assert(
      fc.asyncProperty(worlds, fc.nat(), async (world, at) => {
        const [markers, index] = [await build(world), new EventIndex()];
        // In quotation marks, since search would take one marker for a typo of another that is in scope.
        const probe = async (scope, name) =>
          (
            await printed(
              scope,
              `n=${name}; search --json '"'$n'"'; packet --for $n; packet $n; ask "What about $n?"
               ls -d threads/$n chats/$n activity/*/$n binary-objects/by-id/$n entities/\${n,,} hierarchy/*$n`,
              index,
            )
          ).replace(new RegExp(name, "gi"), "NAME");
        const ids = async (table) => db[table].toCollection().primaryKeys();
        const all = [...markers.keys(), ...(await Promise.all(["threads", "containers", "objects"].map(ids))).flat()];
        for (const scope of await scopesAt(at)) {
          const shown = await eventsIn(scope);
          const known = new Set(shown.flatMap(({ thread, container, object }) => [thread, container, object]));
          const allowed = await markersAllowed(markers, shown);
          const outside = all.filter((name) => !known.has(name) && !allowed.has(name));
          const nothing = await probe(scope, UNUSED);
          for (const name of outside.filter((_, place) => place % 5 === at % 5))
            expect(await probe(scope, name), name).toBe(nothing);
        }
      }),
      { numRuns: Math.ceil(RUNS.numRuns / 2) },
    ),
  SLOW,
);

test(
  "rewriting everything out of scope changes no byte in scope, not even a search score",
  () =>
    fc.assert(
      fc.asyncProperty(worlds, fc.nat(), fc.nat(), async (world, at, which) => {
        await build(world);
        const scope = pick((await scopesAt(at)).slice(1), which);
        const view = async () => `${await treeOf(scope)}\n${await printed(scope, SWEEP, new EventIndex())}`;
        const before = await view();
        const shown = await eventsIn(scope);
        await db.events
          .filter(({ key }) => !shown.some((event) => event.key === key))
          .modify((event) => {
            event.text = `We're dropping ${shown[0]?.id}. ${pick(shown, event.key)?.text}`;
          });
        await db.threads.toCollection().modify({ staleIn: LANES.live });
        await catchUpLive();
        expect(await view()).toBe(before);
      }),
      RUNS,
    ),
  SLOW,
);
