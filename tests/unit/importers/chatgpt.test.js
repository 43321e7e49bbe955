import { beforeEach, describe, expect, test } from "vitest";
import { chatgptExport } from "@/lib/importers/chatgpt/export";
import { intake } from "@/lib/store/intake/intake";
import { projectOf } from "@/lib/threads/assignment/ties";
import { importFile } from "@/lib/threads/import/import-file";
import { chat, emptyStore, fileOf, listing, live, MARCH, NOW, page, texts } from "../../support/log";

beforeEach(emptyStore);

const message = (role, parts, { type = "text", ...fields } = {}) => ({
  author: { role },
  recipient: "all",
  content: { content_type: type, parts: parts === undefined ? parts : [parts].flat() },
  metadata: {},
  ...fields,
});
const user = (...given) => message("user", ...given);
const reply = (...given) => message("assistant", ...given);

/** Nodes `n0`, `n1`, … a minute apart, without `children`. Each follows the one before it, or its `after`. */
function conversation(messages, fields) {
  const mapping = { root: { id: "root", parent: null, message: null } };
  messages.forEach(({ after, ...content }, index) => {
    const id = `n${index}`;
    const parent = after ?? (index ? `n${index - 1}` : "root");
    mapping[id] = { id, parent, message: { id, create_time: MARCH / 1000 + index * 60 + 0.25, ...content } };
  });
  const current_node = `n${messages.length - 1}`;
  return { conversation_id: "chat", title: "Trip", create_time: MARCH / 1000, current_node, mapping, ...fields };
}

const take = (...conversations) => importFile(fileOf(JSON.stringify(conversations), "conversations-000.json"));
const branches = (stored) => stored.leaves().map((leaf) => texts(stored.branch(leaf)));
const token = (...fields) => `\ue200${fields.join("\ue202")}\ue201`;
const SIMPLE = [user("Where to?"), reply("Kyoto.")];

test("a chat keeps its ids, times, title and address", async () => {
  await take(conversation(SIMPLE));
  const common = { source: "chatgpt", container: "chat", title: "Trip", url: "https://chatgpt.com/c/chat" };
  expect(await listing()).toMatchObject([
    { ...common, id: "n0", at: "2026-03-02T09:00:00.250Z", actor: "user", text: "Where to?" },
    { ...common, id: "n1", at: "2026-03-02T09:01:00.250Z", actor: "assistant", text: "Kyoto.", parent: "n0" },
  ]);
});

test("thinking, tools and custom instructions are left out, and a reply in parts is one message", async () => {
  await take(
    conversation([
      message("system", "You are ChatGPT"),
      user(undefined, { type: "user_editable_context" }),
      user("Hidden", { metadata: { is_visually_hidden_from_conversation: true } }),
      user("Where to?"),
      reply(undefined, { type: "thoughts" }),
      reply("Thought for 3s", { type: "reasoning_recap" }),
      reply("They want a city.", { channel: "analysis" }),
      reply("Let me look."),
      reply("search('Kyoto')", { recipient: "web.run" }),
      message("tool", "Results"),
      reply("Kyoto."),
    ]),
  );
  expect(texts(await listing())).toEqual(["Where to?", "Let me look.\n\nKyoto."]);
});

test.each([
  ["citations", reply(`Go in May. ${token("cite", "turn0search1", "turn0search2")}`), "Go in May."],
  ["older citations", reply("Go in May【4:0†source】."), "Go in May."],
  ["entities", reply(`See ${token("entity", '["city","京都","Japan"]')} first.`), "See 京都 first."],
  ["quoted entities", reply(`Read ${token("entity", '["book","The \\"Tale\\"",0]')}.`), 'Read The "Tale".'],
  ["components", reply("<box>Go</box>", { metadata: { model_dil_v2: { fallbackMarkdown: "**Go**" } } }), "**Go**"],
  [
    "escaped components",
    reply("<box/>", { metadata: { model_dil_v2: { fallbackMarkdown: "Set rail\\_pass\\. \\- `a\\.b`" } } }),
    "Set rail_pass. \\- `a\\.b`",
  ],
  ["speech", reply({ content_type: "audio_transcription", text: "Go." }, { type: "multimodal_text" }), "Go."],
])("a reply with %s reads as the site shows it", async (_, answer, text) => {
  await take(conversation([user("Where to?"), answer]));
  expect(texts(await listing())).toEqual(["Where to?", text]);
});

test("a prompt that is only a picture keeps its place", async () => {
  const picture = user({ content_type: "image_asset_pointer" }, { type: "multimodal_text" });
  await take(conversation([picture, reply("A temple.")]));
  expect(texts(await listing())).toEqual(["[Image]", "A temple."]);
});

describe("branches", () => {
  test("edits and regenerations are kept, and the current one is in view", async () => {
    const nodes = [...SIMPLE, reply("Nara.", { after: "n0" }), user("When?", { after: "root" }), reply("May.")];
    await take(conversation(nodes, { current_node: "n1" }));
    const stored = await chat();
    expect(branches(stored)).toEqual([
      ["Where to?", "Kyoto."],
      ["Where to?", "Nara."],
      ["When?", "May."],
    ]);
    expect(texts(stored.branch())).toEqual(["Where to?", "Kyoto."]);
  });

  test("two edits of a later prompt share the reply before them", async () => {
    await take(conversation([...SIMPLE, user("Why?"), user("How?", { after: "n1" })]));
    expect(branches(await chat())).toEqual([
      ["Where to?", "Kyoto.", "Why?"],
      ["Where to?", "Kyoto.", "How?"],
    ]);
  });

  test("a prompt edited behind a hidden node keeps the reply before it", async () => {
    const hidden = () => message("system", "", { after: "n1" });
    await take(conversation([...SIMPLE, hidden(), user("Why?"), hidden(), user("How?")]));
    expect(branches(await chat())).toEqual([
      ["Where to?", "Kyoto.", "Why?"],
      ["Where to?", "Kyoto.", "How?"],
    ]);
  });

  test("nodes in any order give the same chat", async () => {
    const whole = conversation([...SIMPLE, user("Why?")]);
    await take({ ...whole, mapping: Object.fromEntries(Object.entries(whole.mapping).reverse()) });
    expect(texts(await listing())).toEqual(["Where to?", "Kyoto.", "Why?"]);
  });

  test("nodes whose parents form a loop are not dropped in silence", async () => {
    const looped = conversation([user("Where to?", { after: "n1" }), reply("Kyoto.")], { conversation_id: "loop" });
    const report = await take(conversation(SIMPLE), looped);
    expect(report).toMatchObject({ added: 2, refusals: [{ where: "item 2", cause: expect.stringMatching(/loop/) }] });
  });
});

test("messages without times are marked as estimates, at the time of their chat", async () => {
  await take(conversation(SIMPLE.map((node) => ({ ...node, create_time: null }))));
  const events = await listing();
  expect(events.map((event) => [event.at.slice(0, 16), event.atIsEstimated])).toEqual([
    ["2026-03-02T09:00", true],
    ["2026-03-02T09:00", true],
  ]);
});

test("a broken conversation is named, and the others go in", async () => {
  const nameless = conversation(SIMPLE, { conversation_id: undefined });
  const report = await take(nameless, conversation(SIMPLE), null, { title: "No mapping", id: "x" });
  expect(report.added).toBe(2);
  expect(report.refusals).toEqual([
    { where: "item 1", cause: '"conversation_id" is missing' },
    { where: "item 3", cause: "it is not a JSON object" },
    { where: "item 4", cause: '"mapping" is missing' },
  ]);
});

test("a single conversation, indented, with an id under its older name, is read", async () => {
  const single = conversation(SIMPLE, { conversation_id: undefined, id: "chat", title: null });
  expect((await importFile(fileOf(JSON.stringify(single, null, "\t"), "chat.json"))).added).toBe(2);
});

test("a later export adds only what is new", async () => {
  await take(conversation(SIMPLE));
  expect(await take(conversation([...SIMPLE, user("Why?")]))).toMatchObject({ added: 1, known: 2 });
});

test.each([
  ["ids", (id) => ({ id })],
  ["no ids", () => ({})],
])("a chat captured live with %s and then imported is one chat, with its true times and branches", async (_, named) => {
  await intake([page([live("Where to?", NOW, named("n0")), live("Nara.", NOW + 1000, named("n2"))])], NOW);
  await take(conversation([...SIMPLE, reply("Nara.", { after: "n0" })]));
  const stored = await chat();
  expect(stored.order.map(({ id, at }) => [id, at - MARCH])).toEqual([
    ["n0", 250],
    ["n1", 60_250],
    ["n2", 120_250],
  ]);
  expect(texts(stored.branch())).toEqual(["Where to?", "Nara."]);
});

test.each(["gizmo_id", "conversation_template_id"])("a chat keeps the project that its %s names", async (field) => {
  await take(conversation(SIMPLE, { [field]: "g-p-67ab" }));
  expect(projectOf((await listing())[0].url)).toBe("g-p-67ab");
});

test("a chat that lacks a turn is partial, and what follows the loss is not a second opening", async () => {
  await take(conversation([...SIMPLE, user("Why?", { after: "lost" })]));
  const stored = await chat();
  expect([texts(stored.branch()), stored.isPartial()]).toEqual([["Where to?", "Kyoto.", "Why?"], true]);
});

test("every attachment is named, and the small text files in the export are kept", async () => {
  const files = {
    "x/file-a-plan.md": "Day one",
    "file_b.dat": "Day two",
    "file-c.dat": "\0PNG",
    "file-dd.dat": "Other",
  };
  const attachments = ["file-a", "file_b", "file-c", "file-d"].map((id) => ({ id, name: `${id.at(-1)}.md` }));
  const head = JSON.stringify([conversation([user("Read", { metadata: { attachments } })])]);
  const beside = async (isWanted) => {
    const path = Object.keys(files).find(isWanted);
    return path && new File([files[path]], path);
  };
  const { value } = await chatgptExport.read({ head, text: () => [head], beside }).next();
  const [[prompt], [object]] = [value.sightings, value.objects];
  expect(prompt.text).toBe(["Read", ...[..."abcd"].map((name) => `[Attachment: ${name}.md]`)].join("\n\n"));
  expect(prompt.object).toBe(object.id);
  expect(await object.data.text()).toBe("==> a.md <==\nDay one\n\n==> b.md <==\nDay two");
});

test.each(["live, then imported", "imported, then live"])(
  "a chat with a picture that is %s has no copies",
  async (order) => {
    const picture = user({ content_type: "image_asset_pointer" }, { type: "multimodal_text" });
    const nodes = [picture, reply("A shrine."), reply("Looking.", { after: "n0" }), reply("A __temple__.")];
    const shown = [
      { id: "n0", text: "[Attachment: Uploaded image]" },
      { id: "n3", text: "A **temple**." },
    ];
    const steps = [() => intake([page(shown)]), () => take(conversation(nodes))];
    for (const step of order.startsWith("live") ? steps : steps.toReversed()) await step();
    expect((await chat()).order.map(({ id }) => id)).toEqual(["n0", "n1", "n3"]);
  },
);

test("a time in milliseconds is read as the same moment", async () => {
  await take(conversation([user("Where to?", { create_time: MARCH + 5 })]));
  expect(await listing()).toMatchObject([{ at: "2026-03-02T09:00:00.005Z", timing: "source" }]);
});
