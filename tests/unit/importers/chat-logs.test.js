import fc from "fast-check";
import { beforeEach, describe, expect, test } from "vitest";
import { inEnglish } from "@/lib/importers/causes";
import { copilotExport } from "@/lib/importers/copilot/export";
import { takeoutHtml } from "@/lib/importers/gemini/takeout-html";
import { takeoutJson } from "@/lib/importers/gemini/takeout-json";
import { glimpseOf } from "@/lib/importers/glimpse";
import { grokExport } from "@/lib/importers/grok";
import { readTime } from "@/lib/importers/logs/written-time";
import { db } from "@/lib/store/database";
import { intake } from "@/lib/store/intake/intake";
import { chat, emptyStore, page, texts } from "../../support/log";

beforeEach(emptyStore);

const FORMATS = [grokExport, takeoutJson, takeoutHtml, copilotExport];
const formatOf = (head) => FORMATS.find((format) => format.recognises({ head, glimpse: glimpseOf(head) }));

async function read(content, pieceLength = 4096) {
  const head = typeof content === "string" ? content : JSON.stringify(content);
  async function* text() {
    for (let at = 0; at < head.length; at += pieceLength) yield head.slice(at, at + pieceLength);
  }
  const [chats, refusals] = [[], []];
  for await (const found of formatOf(head).read({ head, text }))
    if ("cause" in found) refusals.push({ ...found, cause: inEnglish(found.cause) });
    else chats.push(found);
  return { chats, refusals, said: chats.map(({ sightings }) => texts(sightings)) };
}
const take = async (content) => intake((await read(content)).chats);

const SOIL = "Mix two parts of loam with one of compost, and leave it to settle for a week before planting.";
const WATER = "Water deeply twice a week, early in the morning, and more often once the fruit begins to set.";

describe("Gemini's Takeout", () => {
  const ADDRESS = "https://gemini.google.com/app/00aa11bb22cc33dd";
  const row = (title, clock, reply, fields) => ({
    header: "Gemini Apps",
    title,
    time: `2026-03-02T${clock}.250Z`,
    ...(reply && { safeHtmlItem: [reply].flat().map((html) => ({ html })) }),
    ...fields,
  });
  const card = (cell, { header = "Gemini Apps", caption = "" } = {}) =>
    `<div class="outer-cell"><div class="header-cell"><p>${header}<br></p></div><div class="content-cell">${cell}</div>` +
    `<div class="content-cell mdl-typography--caption">${caption}</div></div>`;
  const html = (...cards) => `<html><body>${cards.join("")}</body></html>`;
  const json = (fields) => [
    row("Prompted ok", "09:10:05", "<p>Good.</p>", fields),
    row("Prompted Which soil?\nFor <beds>", "09:00:05", `<p>${SOIL}</p>`, fields),
  ];
  const JAPANESE = html(
    card("送信したメッセージ: ok<br>2026/03/02 18:10:05 JST<br><p>Good.</p>", { header: "Gemini アプリ" }),
    card(`送信したメッセージ: Which soil?<br>For &lt;beds&gt;<br>2026/03/02 18:00:05 JST<br><p>${SOIL}</p>`),
  );
  const SAID = ["Which soil?\nFor <beds>", SOIL, "ok", "Good."];

  test("is one chat from JSON, HTML and the page, with or without its id, in any order", () =>
    fc.assert(
      fc
        .asyncProperty(fc.shuffledSubarray([0, 1, 2, 3], { minLength: 4 }), async (order) => {
          const live = page(SAID, { source: "gemini", container: "00aa11bb22cc33dd" });
          const files = [json(), json({ details: [{ url: ADDRESS }] }), JAPANESE];
          for (const index of order) await (files[index] ? take(files[index]) : intake([live]));
          expect(texts((await chat(live.container, "gemini")).branch())).toEqual(SAID);
          expect([await db.containers.count(), await db.events.count()]).toEqual([1, 4]);
        })
        .beforeEach(emptyStore),
      { numRuns: 8 },
    ));

  test("begins another chat after a long pause, unless the rows name theirs", async () => {
    const rows = (fields) => [row("Prompted b", "15:00:00", "B", fields), row("Prompted a", "09:00:00", "A", fields)];
    expect((await read(rows())).said).toEqual([
      ["a", "A"],
      ["b", "B"],
    ]);
    expect((await read(rows({ titleUrl: ADDRESS }))).said).toEqual([["a", "A", "b", "B"]]);
  });

  test("keeps lists, code, tables and links as Markdown, and no script", async () => {
    const reply =
      '<ol><li>a<ul><li>b</li></ul></li><li>c</li></ol><pre><code class="language-js">a &lt; b\n  c</code></pre><table><tr><td>x</td></tr></table><script>bad()</script><a href="javascript:bad()">see</a> <a href="https://example.com/a">this</a>';
    expect((await read([row("Prompted a", "09:00:00", reply)])).said[0][1]).toBe(
      "1. a\n   - b\n2. c\n\n```js\na < b\n  c\n```\n\n| x |\n| --- |\n\nsee [this](https://example.com/a)",
    );
  });

  test("keeps a regenerated reply as a branch", async () => {
    await take([
      row("Prompted b", "09:01:00", "B", { titleUrl: ADDRESS }),
      row("Prompted a", "09:00:00", [SOIL, WATER], { titleUrl: ADDRESS }),
    ]);
    const stored = await chat("00aa11bb22cc33dd", "gemini");
    expect(texts(stored.branch())).toEqual(["a", SOIL, "b", "B"]);
    expect(stored.leaves()).toHaveLength(2);
  });

  test("names attachments alike in both forms", async () => {
    const subtitles = [{ name: "Attached 1 file." }, { name: "-  plan.png", url: "plan-1f.png" }];
    const cell =
      'Prompted&nbsp;See<br>Attached 1 file.<br>-  <a href="plan-1f.png">plan.png</a><br>Mar 2, 2026, 9:00:00 AM UTC<br>';
    for (const file of [[row("Prompted See", "09:00:00", "", { subtitles })], html(card(cell))])
      expect((await read(file)).said).toEqual([["See\n\n[Attachment: plan.png]"]]);
  });

  test("counts feedback and other products' rows, and takes none", async () => {
    const search = row("Searched for gemini", "09:02:00", "", { header: "Search" });
    const { said, refusals } = await read([
      search,
      row("Gave feedback: Good", "09:01:00"),
      row("Prompted a", "09:00:00"),
    ]);
    expect([said, refusals[0].where]).toEqual([[["a"]], "2 rows"]);
    expect(formatOf(JSON.stringify([search, { ...search, header: "gemini.google.com" }]))).toBeUndefined();
    expect(formatOf(html(card("Searched for Gemini", { header: "Search" })))).toBeUndefined();
  });

  test.each(["Fråga: ", "Du frågade "])("learns that %j begins a prompt", async (label) => {
    const rows = [..."fedcba"].map((word, index) => row(`${label}${word} x`, `09:0${9 - index}:00`, index ? "R" : ""));
    expect((await read(rows)).said[0].filter((text) => text !== "R")).toEqual([..."abcdef"].map((word) => `${word} x`));
  });

  test("in HTML reads the same however it is cut into pieces, and says when it is torn", async () => {
    for (const length of [1, 7, 70, 200]) expect((await read(JAPANESE, length)).said).toEqual([SAID]);
    const { said, refusals } = await read(JAPANESE.slice(0, JAPANESE.indexOf("compost")));
    expect([said, refusals]).toEqual([[["ok", "Good."]], [{ where: "row 2", cause: "the file is cut short" }]]);
  });

  test("in HTML takes no time that a prompt quotes, and marks one in an unknown zone", async () => {
    const { chats } = await read(
      html(card("Prompted Why?<br>2020-01-01 10:00:00 UTC<br>2 Mar 2026, 09:00:00 XYZ<br><p>So.</p>")),
    );
    expect(chats[0].sightings[0]).toMatchObject({
      text: "Why?\n2020-01-01 10:00:00 UTC",
      time: { at: Date.parse("2026-03-02T09:00Z"), timing: "estimated" },
    });
  });
});

test.each([
  "Mar 2, 2026, 10:04:05\u202fAM EST",
  "2 Mar 2026, 15:04:05 GMT",
  "2026/03/03 0:04:05 JST",
  "2026年3月3日 午前0:04:05 GMT+9",
  "2026. 3. 3. 오전 12:04:05 KST",
  "02.03.2026, 16:04:05 MEZ",
  "2 mars 2026 à 16:04:05 UTC+01:00",
  "2 de mar. de 2026, 12:04:05 BRT",
  "2 mar 2026, 8:34:05 p. m. GMT+05:30",
  "2.3.2026 klo 17.04.05 EET",
  "2026-03-02T14:04:05.000-0100",
])("the time %s is read", (written) => {
  expect(readTime(written)).toMatchObject({
    readings: { "day first": Date.parse("2026-03-02T15:04:05Z") },
    hasZone: true,
  });
});

describe("Copilot's CSV", () => {
  const ROWS = [
    ["Beds", "09:00:50", "AI", WATER],
    ["Beds", "09:00:50", "Human", 'And "water"?\nHow much'],
    ["Beds", "09:00:10", "AI", SOIL],
    ["Beds", "09:00:10", "Human", "Which soil?"],
  ];
  const SAID = ROWS.map((row) => row[3]).reverse();
  const csv = (rows, { delimiter = ",", time = (clock) => `2026-03-14T${clock}`, columns = [0, 1, 2, 3] } = {}) =>
    [
      ["Conversation", "Time", "Author", "Message"],
      ...rows.map(([title, clock, ...rest]) => [title, time(clock), ...rest]),
    ]
      .map((cells) => `${columns.map((index) => `"${cells[index].replaceAll('"', '""')}"`).join(delimiter)}\n`)
      .join("");

  test.each([
    ["oldest first", csv(ROWS.toReversed())],
    ["sorted by time", csv([...ROWS.slice(2), ...ROWS.slice(0, 2)])],
    ["with semicolons and no seconds", `sep=;\n${csv(ROWS, { delimiter: ";", time: () => "14.03.2026 09:00" })}`],
    ["with other columns and American dates", csv(ROWS, { columns: [3, 2, 0, 1], time: () => "3/14/26 9:00 AM" })],
  ])("saved %s is the same chat", async (_, saved) => {
    expect((await read(saved, 11)).said).toEqual([SAID]);
    expect(await take(csv(ROWS))).toMatchObject({ added: 4 });
    expect(await take(saved)).toMatchObject({ added: 0, known: 4 });
  });

  test("keeps apart two chats with one title, and each joins its page", async () => {
    const file = csv([["Beds", "21:00:00", "AI", SOIL], ["Beds", "21:00:00", "Human", "Soil for pots?"], ...ROWS]);
    await take(file);
    expect(await db.containers.count()).toBe(2);
    await intake([page(SAID, { source: "copilot" })]);
    await take(file);
    expect([await db.containers.count(), await db.events.count()]).toEqual([2, 6]);
    expect(texts((await chat("chat", "copilot")).branch())).toEqual(SAID);
  });

  test("reads 01/02 by the file's other dates, and stops if there are none", async () => {
    const dated = (...dates) =>
      csv(
        dates.map((date) => ["Beds", date, "Human", "hi"]),
        { time: (date) => `${date} 09:00` },
      );
    expect((await read(dated("01/02/2026", "25/02/2026"))).chats[0].sightings[0].time.at).toBe(
      Date.parse("2026-02-01T09:00Z"),
    );
    const { chats, refusals } = await read(dated("01/02/2026"));
    expect([chats, refusals[0].cause]).toEqual([[], expect.stringContaining('"01/02/2026 09:00" may have the day')]);
  });

  test("names each row that it refuses, and takes the rest", async () => {
    const { said, refusals } = await read(`${csv([["Beds", "99:00:00", "AI", "x"], ...ROWS])}Beds,2026-03-14,AI,"torn`);
    expect([said, refusals.map(({ where }) => where)]).toEqual([[SAID], ["row 2", "row 7"]]);
  });
});

describe("Grok's export", () => {
  const response = (id, parent, sender, message, fields) => ({
    response: {
      _id: id,
      parent_response_id: parent,
      sender,
      message,
      create_time: { $date: { $numberLong: `177244200${id}000` } },
      ...fields,
    },
  });
  const file = (responses, fields) => ({
    conversations: [{ conversation: { id: "c", ...fields }, responses }],
    projects: [],
  });

  test("keeps branches and the one in view, without citations or failed replies", async () => {
    const responses = [
      response("4", "3", "grok-4", "", { generated_image_urls: ["a.jpg"] }),
      response("1", null, "human", "Soil?"),
      response("2", "1", "ASSISTANT", 'Loam.<grok:render type="cite">\n<argument>1</argument></grok:render>'),
      response("3", "2", "human", "Draw it"),
      response("5", "1", "assistant", "Clay."),
      response("6", "1", "assistant", ""),
    ];
    await take(file(responses, { leaf_response_id: "4" }));
    const stored = await chat("c", "grok");
    expect(texts(stored.branch())).toEqual(["Soil?", "Loam.", "Draw it", "[Image]"]);
    expect(texts(stored.leaves())).toEqual(["[Image]", "Clay."]);
    expect(stored.order[0]).toMatchObject({ id: "1", at: 1772442001000, timing: "source" });
  });

  test("without links is read in the order of its times", async () => {
    await take(
      file([
        response("3", null, "human", "c"),
        response("1", null, "human", "a"),
        response("2", null, "assistant", "b"),
      ]),
    );
    expect(texts((await chat("c", "grok")).branch())).toEqual(["a", "b", "c"]);
  });

  test.each([
    ["a loop", file([response("1", "2", "human", "a"), response("2", "1", "assistant", "b")]), /loop/],
    ["a temporary chat", file([response("1", null, "human", "a")], { temporary: true }), /temporary/],
  ])("refuses %s", async (_, content, cause) => {
    expect(await read(content)).toMatchObject({ chats: [], refusals: [{ cause: expect.stringMatching(cause) }] });
  });
});
