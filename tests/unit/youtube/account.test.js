import { expect, test } from "vitest";
import { Account } from "@/lib/sites/work/youtube/account";

const DETAILS = { title: "Tides", description: "", chapters: [] };
const CUES = ["Flood.", "[Music]", "Stand.", "[Music]", "Ebb."].map((text, index) => ({ start: index * 6, text }));
const upTo = (to) => ({ ended: [{ from: 0, to }] });
const linesOf = (account) => account.items.slice(1).map((item) => item.blocks.slice(1));

test("wherever a stretch is cut, each line of the transcript is told once", () => {
  for (let cut = 3; cut < 30; cut++) {
    const account = new Account("tideTable01", DETAILS);
    for (const to of [cut, 30, 30]) account.update(upTo(to), CUES);
    expect(linesOf(account).flat()).toEqual(["Flood.", "[Music]", "Stand.", "Ebb."]);
  }
});

test("a tab that is hidden before the transcript comes still gets it", () => {
  const account = new Account("tideTable01", DETAILS);
  account.update(upTo(6), undefined);
  account.update(upTo(6), CUES);
  expect(linesOf(account)).toEqual([[], ["Flood."]]);
  expect(account.items[2].blocks[0]).toContain("[0:00–0:06]");
});

test("a long description is cut short, and doesn't repeat the chapters", () => {
  const description = `0:00 Datum\n${"Slack water. ".repeat(100)}`;
  const { items } = new Account("tideTable01", { ...DETAILS, description, chapters: [{ start: 0, title: "Datum" }] });
  expect(items[0].blocks).toEqual(["Tides", expect.stringMatching(/^Slack.{200,295}$/), "- 0:00 Datum"]);
});
