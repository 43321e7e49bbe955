import { expect, test } from "vitest";
import { rowsOf } from "@/entrypoints/sidepanel/search/rows";
import { EventIndex } from "@/lib/search/event-index";
import { searchTyped } from "@/lib/search/searcher";
import { AllRecords } from "@/lib/vfs/all-records";
import { tell } from "../threads/story.js";

const joined = (pieces) => pieces.map(({ text }) => text).join("");

test("a commit's result shows its subject once, and then its body", async () => {
  const commit = { source: "git", kind: "commit", title: "Clamp the integral · kiln/ctl@3f9c2ab" };
  await tell(["kiln/ctl@3f9c2ab", "user", "Clamp the integral\n\nIt overshot at cone six.", commit]);
  const [row] = await rowsOf(await searchTyped(new AllRecords(), new EventIndex(), "integral", { limit: 5 }));
  expect([joined(row.title), joined(row.snippet)]).toEqual([commit.title, "It overshot at cone six."]);
});
