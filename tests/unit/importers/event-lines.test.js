import fc from "fast-check";
import { beforeEach, describe, expect, test } from "vitest";
import { intake } from "@/lib/store/intake/intake";
import { importFile } from "@/lib/threads/import/import-file";
import {
  chat,
  emptyStore,
  eventAt,
  exported,
  fileOf,
  linesOf,
  listing,
  listingText,
  live,
  NOW,
  page,
  texts,
} from "../../support/log";

beforeEach(emptyStore);

const EVENTS = [eventAt(0, { text: "保存先は？ 🙂" }), eventAt(1, { text: "Line one\n\nline\u2028two" }), eventAt(2)];
const LINES = linesOf(EVENTS);
const take = (content, name) => importFile(fileOf(content, name));
const ids = (events) => events.map((event) => event.id);
const utf16 = (text) => Buffer.from(text, "utf16le");

describe("a file gives the same events", () => {
  test.each([
    ["as written", LINES],
    ["with a byte-order mark", `\ufeff${LINES}`],
    ["with CRLF", LINES.replaceAll("\n", "\r\n")],
    ["with CR", LINES.replaceAll("\n", "\r")],
    ["without a last newline", LINES.trimEnd()],
    ["with blank lines", `\n${LINES.replaceAll("\n", "\n \t\n")}`],
    ["joined from files that each had a mark", EVENTS.map((event) => `\ufeff${linesOf([event])}`).join("")],
    ["in UTF-16", utf16(`\ufeff${LINES}`)],
    ["in big-endian UTF-16", utf16(`\ufeff${LINES}`).swap16()],
    ["in UTF-16 without a mark", utf16(LINES)],
    ["as an array", JSON.stringify(EVENTS)],
    ["as an indented array", JSON.stringify(EVENTS, null, 2)],
    ["as jq prints it", EVENTS.map((event) => JSON.stringify(event, null, 2)).join("\n")],
    ["with unknown and null fields", linesOf(EVENTS.map((event) => ({ ...event, parent: null, mood: "calm" })))],
  ])("%s", async (_, content) => {
    expect(await take(content, "renamed.txt")).toMatchObject({ added: 3, refused: 0 });
    expect(await listing()).toMatchObject(EVENTS);
  });

  test("when imported again, or with a line twice", async () => {
    expect(await take([...EVENTS, EVENTS[1]])).toMatchObject({ added: 3, known: 1 });
    expect(await take(EVENTS)).toMatchObject({ added: 0, known: 3 });
    expect(await listing()).toMatchObject(EVENTS);
  });
});

test.each(["2026-03-02T18:00:00+09:00", "2026-03-02 09:00:00.000000+00", "2026-03-02T04:00-0500"])(
  "the time %s is read as the instant that it names",
  async (at) => {
    await take([eventAt(0, { at })]);
    expect((await listing())[0].at).toBe("2026-03-02T09:00:00Z");
  },
);

describe("a bad line is refused with its cause, and the rest goes in", () => {
  const bad = (fields) => JSON.stringify(eventAt(9, fields));
  test.each(
    [
      [bad({ id: undefined }), /"id" is missing/],
      [bad({ container: "" }), /"container"/],
      [bad({ actor: "robot" }), /"actor".*user/],
      [bad({ at: "03/02/2026" }), /"at".*ISO 8601/],
      [bad({ at: "2026-02-30T09:00:00Z" }), /"at".*ISO 8601/],
      [bad({ at: 1772442000 }), /"at".*ISO 8601/],
      [bad({ text: null }), /"text"/],
      [bad({ text: "a".repeat(2_000_001) }), /"text".*longer than/],
      ["42", /not a JSON object|neither an event/],
      ["{'id': 'e9'}", /not valid JSON/],
      [bad().slice(0, 40), /cut short/],
    ].map(([line, cause]) => [line.slice(0, 90), line, cause]),
  )("%s", async (_, line, cause) => {
    for (const at of [0, 1, 3]) {
      await emptyStore();
      const report = await take(LINES.trimEnd().split("\n").toSpliced(at, 0, line).join("\n"));
      expect(report.refusals).toEqual([{ where: `line ${at + 1}`, cause: expect.stringMatching(cause) }]);
      expect(await listing()).toMatchObject(EVENTS);
    }
  });

  test("in a legacy encoding, rather than stored garbled", async () => {
    const latin1 = Buffer.from(linesOf([eventAt(0), eventAt(1, { text: "Un café" })]), "latin1");
    expect(await take(latin1)).toMatchObject({
      added: 1,
      refusals: [{ where: "line 2", cause: expect.stringMatching(/UTF-8/) }],
    });
  });

  test("but a replacement character that was really written is kept", async () => {
    await take([eventAt(0, { text: "Why do I see \ufffd here?" })]);
    expect(texts(await listing())).toEqual(["Why do I see \ufffd here?"]);
  });

  test("in an array that is cut short", async () => {
    const report = await take(JSON.stringify(EVENTS, null, 2).slice(0, -30));
    expect(report).toMatchObject({ added: 2, refusals: [{ where: "item 3", cause: "the file is cut short" }] });
  });

  test("and a flood of them is counted in full", async () => {
    const report = await take(LINES + "oops\n".repeat(1500));
    expect(report).toMatchObject({ added: 3, refused: 1500 });
    expect(report.refusals).toHaveLength(100);
  });
});

test.each([
  ["empty.jsonl", "", /is empty/],
  ["bad.jsonl", linesOf([eventAt(0, { at: "yesterday" })]), /line 1.*ISO 8601/],
])("%s is rejected by name, with what it is", async (name, content, cause) => {
  await expect(take(content, name)).rejects.toThrow(name);
  await expect(take(content, name)).rejects.toThrow(cause);
  expect(await listing()).toEqual([]);
});

describe("order", () => {
  const tree = [
    eventAt(0),
    eventAt(1, { parent: "e0" }),
    eventAt(2, { parent: "e1" }),
    eventAt(3, { parent: "e0" }),
    eventAt(4),
    eventAt(5, { source: "github", kind: "commit", container: "org/repo" }),
  ];

  test("shuffled lines, in one file or two, give the same branches", () =>
    fc.assert(
      fc
        .asyncProperty(
          fc.shuffledSubarray(tree, { minLength: 6 }),
          fc.integer({ min: 1, max: 6 }),
          async (all, cut) => {
            for (const part of [all.slice(0, cut), all.slice(cut)]) if (part.length) await take(part);
            const stored = await chat("chat", "claude");
            expect(ids(await listing())).toEqual(ids(tree));
            expect(stored.leaves().map((leaf) => ids(stored.branch(leaf)).join())).toEqual(["e0,e1,e2", "e0,e3,e4"]);
            expect(stored.isPartial()).toBe(false);
          },
        )
        .beforeEach(emptyStore),
      { numRuns: 40 },
    ));

  test("messages of one instant keep the order of their lines", async () => {
    await take(["z", "a", "m"].map((id) => eventAt(0, { id })));
    expect(ids(await listing())).toEqual(["z", "a", "m"]);
  });

  test("a reply stamped before its prompt still follows it", async () => {
    await take([eventAt(1, { parent: "e2" }), eventAt(2)]);
    expect(ids(await listing())).toEqual(["e2", "e1"]);
  });

  test("a parent that never comes leaves the chat readable, and partial", async () => {
    await take([eventAt(0), eventAt(3, { parent: "lost" })]);
    const stored = await chat("chat", "claude");
    expect(ids(stored.branch())).toEqual(["e0", "e3"]);
    expect(stored.isPartial()).toBe(true);
  });

  test("parents that form a loop lose no event", async () => {
    await take([eventAt(0, { parent: "e1" }), eventAt(1, { parent: "e0" }), eventAt(2, { parent: "e2" })]);
    expect(ids(await listing()).sort()).toEqual(["e0", "e1", "e2"]);
  });
});

describe("a listing", () => {
  async function fill() {
    await take([
      ...EVENTS,
      eventAt(5, { source: "github", kind: "commit", title: "Fix", url: "https://example.com/" }),
    ]);
    await intake(
      [
        page(["Old question", "Old answer", live("ok", NOW), live("Done.", NOW + 1000)], { title: "Old" }),
        page([live("Edited question", NOW + 2000)]),
        page(["Seen late", "Its answer"], { container: "partial", from: 6 }),
        exported(["ok", "Fine.", "ok"], { container: "exported" }),
      ],
      NOW + 3000,
    );
  }
  const facts = (events) => events.map(({ seenAt, timing, ...event }) => event);

  test("imported into an empty store lists the same events", async () => {
    await fill();
    const [text, before] = [await listingText(), await listing()];
    await emptyStore();
    await take(text);
    expect(facts(await listing())).toEqual(facts(before));
    expect((await chat()).leaves()).toHaveLength(2);
    expect((await chat("partial")).isPartial()).toBe(true);
  });

  test("imported into its own store changes no event", async () => {
    await fill();
    const before = await listing();
    expect((await take(await listingText())).added).toBe(0);
    expect(facts(await listing())).toEqual(facts(before));
  });

  test("imported into its own store leaves captured chats open to their export", async () => {
    await intake([page(["Why?", "Because."])], NOW);
    await take(await listingText());
    await intake([exported(["Why?", "Because."])], NOW);
    expect(ids(await listing())).toEqual(["id-0", "id-1"]);
  });

  test("imported into an empty store leaves captured chats open to their export", async () => {
    await intake([page(["Why?", "Because."])], NOW);
    const text = await listingText();
    await emptyStore();
    await take(text);
    await intake([exported(["Why?", "Because."])], NOW);
    expect(ids(await listing())).toEqual(["id-0", "id-1"]);
  });
});
