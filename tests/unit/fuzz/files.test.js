import { readFileSync } from "node:fs";
import { BlobReader, TextWriter, ZipReader } from "@zip.js/zip.js/lib/zip-core-native.js";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { settleCrystals } from "@/lib/crystals/pipeline";
import { importFiles } from "@/lib/threads/import/import-file";
import { reportOf } from "@/lib/threads/import/report";
import { tarOf, tgzOf, zipOf } from "../../support/archives";
import { emptyStore, eventAt, fileOf, linesOf, listing, parseLines } from "../../support/log";
import { SESSIONS } from "../importers/agents/sessions";
import { altered, BUG, mangled, runs, TIMEOUT_MS } from "./mutations";

vi.setConfig({ testTimeout: TIMEOUT_MS });

const [ASKED, REPLY, AT] = ["Which soil suits tomatoes?", "Mix loam with compost.", "2026-03-02T09:00:00.000Z"];
const GEMINI = "https://gemini.google.com/app/00aa11bb22cc33dd";
const node = (id, parent, role, text) => ({
  id,
  parent,
  children: [],
  message: {
    id,
    author: { role },
    create_time: 1772442000,
    content: { content_type: "text", parts: [text] },
    metadata: { attachments: [{ name: "a.txt" }] },
  },
});
const turn = (uuid, parent_message_uuid, sender, text) => ({
  uuid,
  parent_message_uuid,
  sender,
  text,
  created_at: AT,
  content: [{ type: "text", text }],
  attachments: [{ file_name: "a.txt", extracted_content: text }],
});
const response = (_id, parent_response_id, sender, message) => ({
  response: { _id, parent_response_id, sender, message, create_time: { $date: { $numberLong: "1772442000000" } } },
});

const EXPORTS = {
  ChatGPT: [
    {
      conversation_id: "c",
      title: "Soil",
      current_node: "b",
      mapping: { a: node("a", null, "user", ASKED), b: node("b", "a", "assistant", REPLY) },
    },
  ],
  Claude: [
    { uuid: "c", name: "Soil", chat_messages: [turn("a", null, "human", ASKED), turn("b", "a", "assistant", REPLY)] },
  ],
  Grok: {
    conversations: [
      {
        conversation: { id: "c", title: "Soil" },
        responses: [response("a", null, "human", ASKED), response("b", "a", "assistant", REPLY)],
      },
    ],
  },
  Takeout: [
    {
      header: "Gemini Apps",
      title: `Prompted ${ASKED}`,
      titleUrl: GEMINI,
      time: AT,
      safeHtmlItem: [{ html: `<p>${REPLY}</p>` }],
    },
  ],
};
const TEXTS = {
  ...SESSIONS,
  ...Object.fromEntries(Object.entries(EXPORTS).map(([name, data]) => [name, JSON.stringify(data)])),
  "event lines": linesOf([
    eventAt(0, { url: "https://claude.ai/chat/c" }),
    eventAt(1, { parent: "e0", title: "Soil" }),
  ]),
  "Takeout as HTML": `<html><body><div class="outer-cell"><div class="header-cell"><p>Gemini Apps<br></p></div><div class="content-cell">Prompted ${ASKED}<br>Mar 2, 2026, 9:00:00 AM UTC<br><ol><li>${REPLY}</li></ol></div></div></body></html>`,
  Copilot: `Conversation,Time,Author,Message\nSoil,${AT},AI,"${REPLY}"\nSoil,${AT},Human,${ASKED}\n`,
  note: `---\ntitle: Soil\ndate: 2026-03-02\n---\n# Beds\n\n${ASKED} ${REPLY}\n`,
};

/** Whatever is wrong with the file is named, and whatever went in can be sorted and listed. */
async function take(content, name = "export.txt") {
  await emptyStore();
  const report = await importFiles([{ path: name, file: fileOf(new Blob([content]), name) }]);
  expect(report.skipped.map(({ kind }) => kind)).not.toContain("unexpected");
  expect(JSON.stringify(reportOf(report).refusals)).not.toMatch(BUG);
  if (report.added) {
    await settleCrystals();
    expect((await listing()).length).toBeGreaterThan(0);
  }
  return report;
}

async function fuzz(sound, damaged, count, name) {
  expect((await take(sound, name)).added).toBeGreaterThan(0);
  await fc.assert(
    fc.asyncProperty(damaged, async (content) => void (await take(await content, name))),
    runs(count),
  );
}

test.each(Object.entries(TEXTS))("damaged %s is read or refused with a cause", (name, text) => {
  const damaged = [mangled([text])];
  if (EXPORTS[name]) damaged.push(altered(EXPORTS[name]).map((data) => JSON.stringify(data)));
  else if (text.startsWith("{")) damaged.push(altered(parseLines(text)).map(linesOf));
  return fuzz(text, fc.oneof(...damaged), 3);
});

test.each(Object.entries({ zip: zipOf, tar: tarOf, tgz: tgzOf }))("so is a damaged %s", async (ending, pack) => {
  const bytes = await pack({ "conversations.json": TEXTS.ChatGPT, "notes/soil.md": TEXTS.note });
  const damaged = mangled([bytes.toString("latin1")], ["\xff\xff\xff\xff"]).map((text) => Buffer.from(text, "latin1"));
  await fuzz(bytes, damaged, 3, `export.${ending}`);
});

test("so is a backup whose rows were changed", async () => {
  const sound = readFileSync("tests/fixtures/backup-1.zip");
  const [rows, others] = [{}, {}];
  for (const entry of await new ZipReader(new BlobReader(new Blob([sound]))).getEntries()) {
    const text = await entry.getData(new TextWriter());
    if (entry.filename.endsWith(".json")) rows[entry.filename] = [JSON.parse(text)];
    else if (entry.filename.endsWith(".jsonl") && text) rows[entry.filename] = parseLines(text);
    else others[entry.filename] = text;
  }
  const packed = (files) =>
    zipOf({ ...Object.fromEntries(Object.entries(files).map(([name, lines]) => [name, linesOf(lines)])), ...others });
  const changes = fc.oneof(
    ...Object.entries(rows).map(([name, lines]) => altered(lines).map((changed) => ({ [name]: changed }))),
  );
  expect((await take(await packed(rows), "backup.zip")).added).toBeGreaterThan(0);
  await fc.assert(
    fc.asyncProperty(changes, async (change) => void (await take(await packed({ ...rows, ...change }), "backup.zip"))),
    runs(4),
  );
});
