import { beforeEach, expect, test } from "vitest";
import { importFile, importFiles } from "@/lib/threads/import/import-file";
import { conversations } from "../../support/archives";
import { emptyStore, eventAt, fileOf, linesOf, listing, texts } from "../../support/log";
import { ASKED, cursorExport, cursorLine, SESSIONS } from "./agents/sessions";

beforeEach(emptyStore);

const take = (content) => importFile(fileOf(content, "file.md"));
const EVENTS = linesOf([eventAt(0), eventAt(1)]);
const REMARK = "The parser should read this a line at a time, and Mia will review it.";

test.each([
  ["events in a fence", `# Sample\n\n\`\`\`json\n${EVENTS}\`\`\`\n`],
  ["an event between paragraphs", `${REMARK}\n\n    ${linesOf([eventAt(0)])}\n${REMARK}\n\n${REMARK}\n\n${REMARK}`],
  ["a ChatGPT chat", `${REMARK}\n\n\`\`\`\n${conversations("kyoto").slice(1, -1)}\n\`\`\``],
  ["Copilot's table", `${REMARK}\n\n\`\`\`\nConversation,Time,Author,Message\nA,2026-03-02T09:00:00,Human,Hi\n\`\`\``],
])("a note that quotes %s is a note", async (_, text) => {
  await take(text);
  expect(await listing()).toMatchObject([{ kind: "note" }]);
});

test("a session in which events were pasted is a session", async () => {
  await take(cursorExport(`Why?\n${EVENTS.repeat(9)}`, "They repeat."));
  expect(await listing()).toMatchObject([{ source: "cursor" }, { source: "cursor" }]);
});

test.each([`# ${REMARK}\n`, "one\ntwo\nthree\n", EVENTS.slice(9, EVENTS.indexOf("\n") + 1).repeat(3)])(
  "events after the stray lines %j are read",
  async (stray) => {
    expect(await take(stray + EVENTS)).toMatchObject({ added: 2 });
  },
);

test("what Cursor asked of a subagent is not the user's", async () => {
  const id = "0a1b2c3d-0000-4000-8000-000000000001";
  const folder = `agent-transcripts/${id}`;
  await importFiles([
    { path: `${folder}/${id}.jsonl`, file: fileOf(SESSIONS["Cursor's transcript"]) },
    {
      path: `${folder}/subagents/a.jsonl`,
      file: fileOf([cursorLine("user", "Use Redis."), cursorLine("assistant", "Yes.")]),
    },
  ]);
  expect(texts(await listing()).filter((_, index) => index % 2 === 0)).toEqual([ASKED, "Add an index."]);
});

const takeout = (reply, styles = "") =>
  `<html><style>${styles}</style><div class="outer-cell"><div class="header-cell"><p>Gemini Apps</p></div>` +
  `<div class="content-cell">Prompted Which soil?<br>Mar 2, 2026, 9:00:05 AM UTC<br><p>${reply}</p></div></div></html>`;

test("Takeout's page is known past its long style sheet, in UTF-16 too", async () => {
  const page = takeout("Loam.", ".a{b:c}".repeat(21_000));
  expect(await take(Buffer.from(`\uFEFF${page}`, "utf16le"))).toMatchObject({ added: 2 });
});

test("markup that is nested hundreds deep is refused before it is parsed", async () => {
  await expect(take(takeout("<div></b>".repeat(600)))).rejects.toThrow("nested too deeply");
  expect(await take(takeout("<div><li>Loam<br></div>".repeat(600)))).toMatchObject({ added: 2 });
});

test("a reply's list of thousands of items and table of thousands of rows are read", async () => {
  const list = `<ol start="2"><li></li>${"<li>Sow</li>".repeat(6000)}</ol>`;
  await take(takeout(`${list}<table>${"<tr><td>Bed</td></tr>".repeat(6000)}</table>`));
  const [, reply] = texts(await listing());
  expect(reply).toContain("6002. Sow\n\n| Bed |\n| --- |\n| Bed |\n| Bed |\n");
});

test("events are known when the first one opens with a very long text", async () => {
  const { text: _, ...fields } = eventAt(0);
  expect(await take([{ text: "Sow. ".repeat(80_000), ...fields }, eventAt(1)])).toMatchObject({ added: 2 });
});
