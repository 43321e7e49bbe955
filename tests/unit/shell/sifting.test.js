import { beforeAll, expect, test } from "vitest";
import { EventIndex } from "@/lib/search/event-index";
import { Wesh } from "@/lib/shell/wesh";
import { db } from "@/lib/store/database";
import { importFile } from "@/lib/threads/import/import-file";
import { settle } from "@/lib/threads/pipeline";
import { sieveFor } from "@/lib/vfs/chat-sieve";
import { Sysfs } from "@/lib/vfs/sysfs";
import { emptyStore, eventAt, fileOf, MARCH } from "../../support/log";
import { readsOf } from "../../support/rows-read";

/** Many more than are opened without the sieve. */
const PLAIN_CHATS = 250;
const odd = {
  source: "gemini",
  container: "odd",
  title: "保存先の Quokka",
  url: "https://gemini.google.com/app/wombat",
};
const long = { source: "gemini", container: "long" };

const ODD_EVENTS = [
  eventAt(0, { ...odd, text: "First line\nebula, a\tapir and an escape \u001boa." }),
  eventAt(1, { ...odd, text: "Half a pair: \ud83dingo. ＮＡＳ" }),
  eventAt(2, { ...odd, parent: "e0", kind: "odd kind", atIsEstimated: true, text: "Another branch" }),
  eventAt(3, { ...odd, parent: "bilby", text: "It awaits its parent." }),
  ...Array.from({ length: 12 }, (_, at) =>
    eventAt(100 + at, { ...long, text: `Let's use Post**gres** for step ${at}. ${"It has much to say. ".repeat(40)}` }),
  ),
];

const run = (script) => new Wesh(new EventIndex()).run(script);

/** Straight into the store, every seventh container no chat. */
async function addPlainChats() {
  const keys = Array.from({ length: PLAIN_CHATS }, (_, at) => `claude-${String(at).padStart(3, "0")}`);
  const common = { source: "claude", kind: "message", actor: "user", timing: "source", at: MARCH, seenAt: MARCH };
  await db.containers.bulkAdd(
    keys.map((key, at) => ({ key, id: key, source: "claude", names: [], isChat: at % 7 > 0 })),
  );
  await db.events.bulkAdd(
    keys.map((container, at) => {
      const text = `Everywhere, ${at % 100 === 1 ? "and a Platypus" : "as ever"}.`;
      return { ...common, key: 1000 + at, container, id: `m${at}`, parent: "root", text };
    }),
  );
}

beforeAll(async () => {
  await emptyStore();
  await importFile(fileOf(ODD_EVENTS));
  await settle();
  await db.events
    .where({ key: (await db.events.limit(1).primaryKeys())[0] })
    .modify({ object: "dunnart", link: "https://example.com/numbat" });
  await addPlainChats();
});

async function textsUnder(node) {
  if (node.type === "file") return [await node.read()];
  return (await Promise.all([...(await node.entries()).values()].map(textsUnder))).flat();
}

test("a chat passes the sieve for every word in any of its files", async () => {
  const tried = new Set();
  for (const chat of await db.containers.where("key").above("claude-248").toArray()) {
    const { node } = await new Sysfs().resolve(`/sys/fs/baton/chats/${chat.key}`);
    for (const word of new Set((await textsUnder(node)).join("\n").match(/[\p{L}\p{M}\p{N}_]+/gu))) {
      tried.add(word);
      expect((await sieveFor({ anyOf: [word], ignoresCase: false }))(chat), word).toBe(true);
    }
  }
  const awkward = ["nebula", "tapir", "u001boa", "ud83dingo", "dunnart", "bilby", "numbat", "Postgres"];
  expect(awkward.filter((word) => !tried.has(word))).toEqual([]);
});

test.each([
  "-rin 'a platypus'",
  "-rhE 'Platypus|Quokka'",
  "-r 'Platypu*s\\|保存先'",
  "-rlE 'Platypusx?'",
  "-rlw --include=*.md -e Platypus -e Postgres",
  "-rc --include=*.md --exclude-dir=branches Platypus",
  "-rL --include=summary.md Platypus",
  "-rlv --include=summary.md Platypus",
])("grep %s prints of the folder of chats what it does of each chat in turn", async (options) => {
  const whole = await run(`grep ${options} chats`);
  expect(whole.stdout).not.toBe("");
  expect(whole).toEqual(await run(`grep ${options} chats/*`));
});

test("a search for a rare word opens few chats", async () => {
  const { result, requests } = await readsOf(() => run("grep -rl Quokka chats"));
  expect(result.stdout).toContain("metadata.md");
  expect(requests).toBeLessThan(PLAIN_CHATS);
});

test.each(["head", "head -3", "sed -n '/\\.md$/p' | head -n 10", "grep -v json | cut -d/ -f2 | head -n 4 | sort -r"])(
  "grep stops once `| %s` has its lines",
  async (rest) => {
    const { result, byTable } = await readsOf(() => run(`grep -rl Everywhere chats | ${rest}`));
    expect(result).toEqual(await run(`grep -rl Everywhere chats > /tmp/all; cat /tmp/all | ${rest}`));
    expect(byTable.events + byTable.containers).toBeLessThan(PLAIN_CHATS / 2);
  },
);

test.each([
  "grep -rl Platypus chats | sort -r | head -n 1",
  "grep -rl Platypus chats | head -n -1",
  "grep -rl Platypus chats | grep claude-201 | head -n 1",
  "grep -rl Platypus chats | grep -c . | head -n 1",
  "head() { tail -n 1; }; grep -rl Platypus chats | head -n 1",
  "grep -rl Platypus chats nowhere | head -n 1",
  "grep -l Platypus $(grep -rl Everywhere chats/claude-002 chats/claude-201) | head -n 1",
  "grep Platypus <(grep -r Everywhere chats/claude-002 chats/claude-201) | head -n 1",
])("`%s` loses nothing that a later stage needs", async (script) => {
  expect(await run(script)).toEqual(await run(script.replace(" | ", " | cat | ")));
});
