import { expect, test, vi } from "vitest";
import japanese from "@/assets/locales/ja/imports.json";
import { formatText, placeText } from "@/entrypoints/sidepanel/imports/wording";
import { FORMATS } from "@/lib/importers/registry";
import { spell } from "@/lib/text/phrase";
import { importFiles } from "@/lib/threads/import/import-file";
import { reportOf } from "@/lib/threads/import/report";
import { emptyStore, eventAt, fileOf } from "../../support/log";

vi.mock("@/lib/ui/translate", () => ({ t: (name, value) => japanese[name].replace("$1", value) }));

test("a Japanese report names its formats and places in Japanese", () => {
  const untranslated = FORMATS.map(({ name }) => name).filter((name) => formatText(name) === name);
  expect(untranslated).toEqual(["Gemini Takeout", "Gemini Takeout (HTML)"]);
  const places = ["line 3", "the session", "1,200 rows"].map((where) => placeText("a.zip", { where }));
  expect(places).toEqual(["3 行目", "セッション", "1,200 行"]);
});

test.each([
  [{ id: undefined }, '"id" is missing', '"id" がありません'],
  [{ id: true }, '"id": expected text or a whole number', '"id" は文字列か整数にしてください'],
  [{ source: "" }, '"source": must not be empty', '"source" が空です'],
  [{ kind: "k".repeat(2001) }, '"kind": is longer than 2,000 characters', '"kind" が 2,000 文字を超えています'],
  [{ text: null }, '"text": expected string, received null', '"text" は string 型のはずですが、null になっています'],
  [{ title: [] }, '"title": expected string, received array', '"title" は string 型のはずですが、array になっています'],
  [
    { actor: "robot" },
    '"actor": expected one of "user"|"assistant"|"other"',
    '"actor" は "user"|"assistant"|"other" のいずれかにしてください',
  ],
  [{ parent: true }, '"parent": Invalid input', '"parent" の値が正しくありません'],
  [
    { at: "soon" },
    '"at": expected an ISO 8601 time, such as 2026-03-02T09:30:00Z',
    '"at" は 2026-03-02T09:30:00Z のような ISO 8601 形式の日時にしてください',
  ],
])("a refusal is in English for a script, and in Japanese for the panel: %#", async (fields, english, translated) => {
  await emptyStore();
  const tally = await importFiles([{ path: "a", file: fileOf([eventAt(0), eventAt(1, fields), eventAt(2, fields)]) }]);
  const { refusals, formats } = reportOf(tally);
  expect(refusals[0]).toEqual({ where: "line 2", cause: english });
  expect(formats[0].causes).toEqual([{ cause: english, count: 2, places: [{ where: "line 2" }, { where: "line 3" }] }]);
  expect(spell(japanese, tally.formats[0].causes[0].cause)).toBe(translated);
});

test.each([
  [{ uuid: "", chat_messages: [] }, "uuid"],
  [{ uuid: "a", chat_messages: [{ uuid: "", sender: "human", text: "Hello" }] }, "chat_messages.0.uuid"],
])("an empty id in a Claude export is refused in both languages: %#", async (chat, field) => {
  await emptyStore();
  const tally = await importFiles([{ path: "a", file: fileOf(JSON.stringify([chat]), "conversations.json") }]);
  expect(reportOf(tally).refusals[0].cause).toBe(`"${field}": must not be empty`);
  expect(spell(japanese, tally.refusals[0].cause)).toBe(`"${field}" が空です`);
});
