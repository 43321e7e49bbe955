import { expect, test } from "vitest";
import { videoAt } from "@/lib/sites/work/youtube/address";
import { chaptersInDescription, chaptersInScript } from "@/lib/sites/work/youtube/chapters";
import { clockOf, secondsOf } from "@/lib/sites/work/youtube/clock";
import { cuesInCaptions, cuesInPanelData } from "@/lib/sites/work/youtube/cues";
import { captionsAddress, panelParams } from "@/lib/sites/work/youtube/transcript";

const ID = "tideTable01";

test("only watch, live and Shorts addresses are videos", () => {
  for (const path of [`/watch?list=a&v=${ID}&t=5s`, `/live/${ID}?si=a`, `/shorts/${ID}`])
    expect(videoAt(path)?.id).toBe(ID);
  for (const path of ["/", `/results?v=${ID}`, `/embed/${ID}`, "/watch?v=short", "/@channel/shorts", "http://"])
    expect(videoAt(path)).toBeUndefined();
});

test("times are read and written as the player shows them", () => {
  expect(["0:05", " 1:02:03 ", "1.05", "5 seconds", "1:75"].map(secondsOf)).toEqual([
    5,
    3723,
    65,
    undefined,
    undefined,
  ]);
  expect([5.9, 600, 3723].map(clockOf)).toEqual(["0:05", "10:00", "1:02:03"]);
});

test("a description's timestamps are chapters, however they are written", () => {
  const lines = ["Tides.", "00:00 Datum", "▶ (1:05) - 2 springs", "2:00–3:00 小潮", "Slack water - 1:02:03"];
  expect(chaptersInDescription(lines.join("\n"))).toEqual([
    { start: 0, title: "Datum" },
    { start: 65, title: "2 springs" },
    { start: 120, title: "小潮" },
    { start: 3723, title: "Slack water" },
  ]);
  expect(chaptersInDescription("High water 6:10\nLow water 12:25\nHigh water 18:40")).toEqual([]);
});

test("inline chapters are used only for the video that they describe", () => {
  const chapter = { chapterRenderer: { title: { simpleText: "Datum" }, timeRangeStartMillis: 1500 } };
  const data = { currentVideoEndpoint: { watchEndpoint: { videoId: ID } }, all: [chapter, chapter], up: "bowlineKnot" };
  const script = `var ytInitialData = ${JSON.stringify(data)};`;
  expect(chaptersInScript(script, ID)).toEqual([{ start: 1, title: "Datum" }]);
  expect(chaptersInScript(script, "bowlineKnot")).toEqual([]);
  expect(chaptersInScript(script.slice(0, -40), ID)).toEqual([]);
});

test("every format of a transcript gives the same cues", () => {
  const cues = [{ start: 65, text: "the tide turns" }];
  const events = [
    { tStartMs: 0 },
    { tStartMs: 65_900, segs: [{ utf8: "the" }, { utf8: " tide\nturns" }] },
    { tStartMs: 67_000, aAppend: 1, segs: [{ utf8: "\n" }] },
  ];
  const modern = { transcriptSegmentViewModel: { timestamp: "1:05", simpleText: "the tide turns" } };
  const classic = { transcriptSegmentRenderer: { startMs: "65900", snippet: { runs: [{ text: "the tide turns" }] } } };
  expect(cuesInCaptions({ events })).toEqual(cues);
  for (const row of [modern, classic]) expect(cuesInPanelData({ any: [{ wrapper: row }] })).toEqual(cues);
});

test("a reply of another shape is no transcript", () => {
  for (const reply of [
    undefined,
    null,
    "",
    [],
    { events: [null, 3] },
    { transcriptSegmentViewModel: { timestamp: 1 } },
  ])
    expect([...cuesInCaptions(reply), ...cuesInPanelData(reply)]).toEqual([]);
});

test("captions are fetched again only from the same origin, and for this video", () => {
  const origin = "https://www.youtube.com";
  const from = (address) => captionsAddress(address, ID, origin);
  expect(from(`${origin}/api/timedtext?v=${ID}&fmt=srv3`)).toBe(`${origin}/api/timedtext?v=${ID}&fmt=json3`);
  expect(from(`${origin}/api/timedtext?v=bowlineKnot`)).toBeUndefined();
  expect(from(`${origin}.example/api/timedtext?v=${ID}`)).toBeUndefined();
});

test("the request for a panel names the video", () => {
  expect(Buffer.from(panelParams(ID), "base64").toString("hex")).toBe(
    `aa090f0a0b${Buffer.from(ID).toString("hex")}1801`,
  );
});
