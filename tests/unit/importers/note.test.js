import { beforeEach, expect, test } from "vitest";
import { note } from "@/lib/importers/note/note";
import { importFile } from "@/lib/threads/import/import-file";
import { emptyStore, listing, MARCH } from "../../support/log";

beforeEach(emptyStore);

const TEXT = "We will build the three raised beds from larch, since it lasts longer than pine.";
const take = (content, name = "beds.md") => importFile(new File([content], name, { lastModified: MARCH }));
const isNote = (head) => note.recognises({ head, glimpse: [] });

test("a note takes its title and time from its front matter", async () => {
  await take(`---\ntitle: "Beds: wood"\ndate: 2026-01-05T08:00:00+09:00\ntags: [garden]\n---\n\n${TEXT}\n`);
  const [event] = await listing();
  expect(event).toMatchObject({ source: "note", kind: "note", actor: "user", title: "Beds: wood", text: TEXT });
  expect([Date.parse(event.at), event.timing]).toEqual([Date.parse("2026-01-04T23:00Z"), "source"]);
});

test("without a date, the time of the file is an estimate", async () => {
  await take(`# Beds\n\n${TEXT}`);
  const [{ at, timing, title }] = await listing();
  expect([Date.parse(at), timing, title]).toEqual([MARCH, "estimated", "Beds"]);
});

test("a renamed note adds nothing, an edited one a version, and another of the same title a note", async () => {
  const more = "The boards are to be forty millimetres thick, and left untreated.";
  await take(`# Beds\n\n${TEXT}\n${more}\n`);
  expect(await take(`\uFEFF# Beds\r\n\r\n${TEXT}\r\n${more}`, "copy.txt")).toMatchObject({ added: 0, known: 1 });
  await take(`# Beds\n\n${TEXT}\n${more}\n\nOrdered.`);
  await take("# Beds\n\nThe guest room needs two.");
  const [first, edited, other] = (await listing()).map(({ container }) => container);
  expect([edited === first, other === first]).toEqual([true, false]);
});

test("notes from one template are notes of their own", async () => {
  const ask = (day) => `What is the one thing that would make today a good day?\n\n${day}\n\n${TEXT}`;
  await take(ask("Finishing the beds."));
  await take(ask("A walk."));
  expect(new Set((await listing()).map(({ container }) => container)).size).toBe(2);
});

test.each([
  ["a clipped page", `---\nsource: https://example.com/beds\n---\n${TEXT}`],
  ["a saved chat", `## You said:\nWhich wood?\n\n## ChatGPT said:\n${TEXT}`],
  ["a saved chat in Japanese", "**あなた**：木材は？\n\n**アシスタント**：カラマツにします。"],
  ["a saved session", `Kept for later.\n\n**User**\n\nWhich wood?\n\n**Agent (a-model)**\n\n${TEXT}`],
  ["a project's README", `# beds\n\n${TEXT}\n\n## License\n\nMIT`],
  ["a mail", `From: shop@example.com\nSubject: Your order\n\n${TEXT}`],
])("%s is not the user's own words", async (_, text) => {
  await take(text);
  expect(await listing()).toMatchObject([{ actor: "other" }]);
});

test.each([
  "Buy larch",
  "2026-03-02\nOrdered larch\n2026-03-03\nDug",
  "花壇はカラマツで作ることにした。\n予算は30,000円。",
  "- [ ] larch\n- [x] screws, 80 mm",
  "[[Beds]] need soil.\n[1] says so.",
  "09:00 Ordered larch, screws and soil.\n14:30 Dug, raked and rested.",
  "Run this:\n\n```js\nconst a = 1;\nsow(a);\nsow(a);\n```",
  "| Wood | Years |\n|---|---|\n| Larch | 15 |",
  "Beds\n\tlarch\n\tscrews\n\tsoil",
])("%j is a note", (text) => {
  expect(isNote(text)).toBe(true);
});

test.each([
  "",
  '{"beds": [1, 2',
  "[1, 2, 3]",
  'ds": 3, "wood": "larch"}\n{"beds": 2, "wood": "pine"}',
  "<!DOCTYPE html><p>Beds are made of larch.",
  "<div>\n<p>Beds are made of larch.</p>\n</div>",
  'wood,remark\nlarch,"lasts, they say"\npine,rots',
  "wood\tyears\nlarch\t15",
  "import os\n\ndef sow(bed):\n    # One row at a time\n    return bed.rows",
  "export function sow(bed) {\n  water(bed);\n}",
  "2026-03-02 09:00:01 started the pump\n2026-03-02 09:00:09 stopped the pump",
  "PUMP_HOST=shed\nPUMP_PASSWORD=larch",
  "beds:\n  wood: larch\n  count: 3",
  "SQLite format 3\0",
  "Recovery codes\n\n4f1ab-90c2e\n77d0c-1be5a\nc9e21-d40f8",
  "---\nexcalidraw-plugin: parsed\n---\nSwitch to the drawing's own view to see it.",
])("%j is no note", (text) => {
  expect(isNote(text)).toBe(false);
});

test("a note in another encoding is refused, with the remedy", async () => {
  await expect(take(Buffer.from("Die Beete sind aus L\xe4rche.", "latin1"))).rejects.toThrow("save the file as UTF-8");
});
