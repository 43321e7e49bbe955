import { beforeEach, describe, expect, test } from "vitest";
import { wrap } from "@/lib/events/envelope";
import { MOST_ATTACHED } from "@/lib/importers/attachments";
import { db } from "@/lib/store/database";
import { intake, withhold } from "@/lib/store/intake/intake";
import { importFile } from "@/lib/threads/import/import-file";
import { chat, emptyStore, fileOf, listing, live, MARCH, MINUTE, NOW, page, texts } from "../../support/log";

beforeEach(emptyStore);

const ROOT = "00000000-0000-4000-8000-000000000000";
const KEY = `ghp_${"a1B2c3".repeat(6)}`;
const PLACEHOLDER = "\n```\nThis block is not supported on your current device yet.\n```\n";

const from = (sender) => (blocks, fields) => ({
  sender,
  text: "",
  content: [blocks].flat().map((text) => (typeof text === "string" ? { type: "text", text } : text)),
  ...fields,
});
const [human, reply] = [from("human"), from("assistant")];
const paste = (text, file_name = "") => ({ file_name, extracted_content: text });

/** Messages `m0`, `m1`, … a minute apart. Each follows the one before it, or its `after`. */
const conversation = (messages, { isLinked = true, ...fields } = {}) => ({
  uuid: "chat",
  name: "Kiln",
  chat_messages: messages.map(({ after, ...message }, index) => ({
    uuid: `m${index}`,
    created_at: new Date(MARCH + index * MINUTE).toISOString().replace("Z", "123Z"),
    ...(isLinked && { parent_message_uuid: after ?? (index ? `m${index - 1}` : ROOT) }),
    ...message,
  })),
  ...fields,
});

const take = (...conversations) => importFile(fileOf(JSON.stringify(conversations), "conversations.json"));
const stored = () => chat("chat", "claude");
const branches = (tree) => tree.leaves().map((leaf) => texts(tree.branch(leaf)));
const SIMPLE = [human("Which cone?"), reply(" Cone six.")];

test.each([true, false])("a chat keeps its ids, times, title and address (parent links: %s)", async (isLinked) => {
  await take(conversation(SIMPLE, { isLinked }));
  const common = { source: "claude", container: "chat", title: "Kiln", url: "https://claude.ai/chat/chat" };
  expect(await listing()).toMatchObject([
    { ...common, id: "m0", at: "2026-03-02T09:00:00Z", actor: "user", text: "Which cone?" },
    { ...common, id: "m1", at: "2026-03-02T09:01:00Z", actor: "assistant", text: "Cone six.", parent: "m0" },
  ]);
});

test.each([
  [
    "thinking and tools",
    reply(
      [
        { type: "thinking", thinking: "Hm" },
        "See.",
        { type: "tool_use", input: { content: "<svg>" } },
        { type: "tool_result", text: "OK" },
        "Done.",
      ],
      { text: `Hm See.${PLACEHOLDER}Done.` },
    ),
  ],
  ["a placeholder and no blocks", reply([], { text: `See.${PLACEHOLDER}Done.` })],
  [
    "an inline artifact",
    reply('See.\n\n<antThinking>Hm</antThinking>\n\n<antArtifact a="b">\nx\n</antArtifact>\n\nDone.'),
  ],
  ["an artifact that was stopped", reply(["See.", "Done.\n<antArtifact>\nx\ny"])],
])("a reply with %s reads as the site shows it", async (_, answer) => {
  await take(conversation([human("Draw it"), answer]));
  expect(texts(await listing())).toEqual(["Draw it", "See.\n\nDone."]);
});

test("what the site added to a prompt is not the user's words", async () => {
  const injected = { type: "injected_prompt_block", prompt: "Memory", text: "Memory" };
  await take(
    conversation([
      human([injected, "Which cone?"], { text: "Memory Which cone?" }),
      reply("Six."),
      human([injected], { text: "Memory" }),
    ]),
  );
  expect(texts(await listing())).toEqual(["Which cone?", "Six."]);
});

test("blank chats add nothing, and a broken one is named", async () => {
  const report = await take(
    conversation([human(""), reply("")], { uuid: "blank", name: "" }),
    conversation([], { uuid: "empty" }),
    conversation([human("A", { after: "m1" }), reply("B")], { uuid: "loop" }),
    conversation([human({ type: "novel", text: "Hi" }, { text: "Hi" })], { uuid: "novel" }),
    conversation(SIMPLE),
  );
  expect(report).toMatchObject({
    added: 2,
    refusals: [
      { where: "item 3", cause: expect.stringMatching(/loop/) },
      { where: "item 4", cause: expect.stringMatching(/form/) },
    ],
  });
  expect(await db.containers.count()).toBe(1);
});

describe("branches", () => {
  test("edits and retries are kept in any order, and the newest is in view", async () => {
    const whole = conversation([
      ...SIMPLE,
      human("Which glaze?", { after: ROOT }),
      reply("Celadon."),
      reply("Cone ten.", { after: "m0" }),
    ]);
    await take({ ...whole, chat_messages: whole.chat_messages.toReversed() });
    expect(branches(await stored())).toHaveLength(3);
    expect(texts((await stored()).branch())).toEqual(["Which cone?", "Cone ten."]);
  });

  test("without parent links, two replies in a row are a retry", async () => {
    await take(conversation([...SIMPLE, reply("Cone ten."), human("Why?")], { isLinked: false }));
    expect(branches(await stored())).toEqual([
      ["Which cone?", "Cone six."],
      ["Which cone?", "Cone ten.", "Why?"],
    ]);
  });

  test("a chat that lacks a message is partial", async () => {
    await take(conversation([...SIMPLE, human("Why?", { after: "lost" })]));
    expect((await stored()).isPartial()).toBe(true);
  });
});

describe("attachments", () => {
  const kept = async () => Promise.all((await db.objects.toArray()).map(({ data }) => data.text()));

  test("a paste is noted by its first words, and kept without its secrets or packets", async () => {
    const log = `Firing log\n${"x ".repeat(45)}${KEY}\n${wrap("t1", "Goal:\n- A kiln")}`;
    await take(conversation([human("Look", { attachments: [paste(log)], files: [{ file_name: "pot.png" }] })]));
    const [{ text }] = await listing();
    expect(text).toMatch(/^Look\n\n\[Attachment: Firing log x x.*\]\n\n\[Attachment: pot.png\]$/);
    expect(await kept()).toEqual([expect.stringContaining("Firing log\n")]);
    expect(text + (await kept())).not.toMatch(/a1B2c3|A kiln/);
  });

  test("a text past the limit is only named", async () => {
    await take(conversation([human("", { attachments: [paste("x".repeat(MOST_ATTACHED + 1), "big.csv")] })]));
    expect([texts(await listing()), await kept()]).toEqual([["[Attachment: big.csv]"], []]);
  });

  test("a prompt sent while paused stays out, however the export spells it", async () => {
    const said = live("Read these notes:\nthe private firing\n\n[Attachment: Uploaded image]", NOW);
    await withhold(page([said], { source: "claude" }));
    await take(
      conversation([
        human("Read these notes:\n1. the private firing", { attachments: [paste("Private", "a.txt")] }),
        reply("Read."),
      ]),
    );
    expect([await listing(), await kept()]).toEqual([[], []]);
  });
});

describe.each(["live, then imported", "imported, then live"])("a chat that is %s has no copies", (order) => {
  const EXPORTED = conversation([
    human("", { files: [{ file_name: "IMG_2041.jpeg" }] }),
    reply("That glaze has __crawled__, see [the guide](https://example.com/crawling)."),
    human("Two causes:\n1. dust\n2. thickness", { attachments: [paste("Bisque at 950", "notes.txt")] }),
    reply("Dust, most likely."),
    reply(["* Wipe the bisque\n* Thin the glaze", { type: "tool_use", name: "artifacts" }, "Then fire at $T_1$."], {
      after: "m2",
    }),
    human("ok"),
    reply("Good luck."),
  ]);
  const SHOWN = [
    "[Attachment: Uploaded image]",
    "That glaze has **crawled**, see the guide.",
    "Two causes:\ndust\nthickness\n\n[Attachment: notes.txt]",
    "- Wipe the bisque\n- Thin the glaze\n\nThen fire at $T_1$.",
    "ok",
    "Good luck.",
  ];

  test.each([0, 2, 3])("with the page showing it from message %i", async (start) => {
    const steps = [() => intake([page(SHOWN.slice(start), { source: "claude", from: start })]), () => take(EXPORTED)];
    for (const step of order.startsWith("live") ? steps : steps.toReversed()) await step();
    const tree = await stored();
    expect(tree.order.map(({ id }) => id)).toEqual(["m0", "m1", "m2", "m3", "m4", "m5", "m6"]);
    expect(tree.branch().map(({ id }) => id)).toEqual(["m0", "m1", "m2", "m4", "m5", "m6"]);
    expect(tree.isPartial()).toBe(false);
    expect(await (await db.objects.get(tree.order[2].object)).data.text()).toBe("Bisque at 950");
  });
});
