import { expect, test } from "vitest";
import { db } from "@/lib/store/database";
import { tell } from "./story.js";

const REPO = "https://github.com/parish/registers";
const LATER = { hours: 200 };
const github = (kind, path, more) => ({ source: "github", kind, url: `${REPO}/${path}`, ...more });
const lastWhy = async () => {
  const { reason, shared } = await db.placements.toCollection().last();
  return { reason, shared };
};

// No two texts share a telling word, and they are days apart, so only the tie can join them.
test.each([
  [
    "a ticket",
    ["a", "user", "OCR-142: faint ink vanishes from the scans"],
    ["b", "user", "what is left for OCR-142", LATER],
    { reason: "reference", shared: ["ocr-142"] },
  ],
  [
    "a commit's hash",
    ["a", "user", "deskew pages", github("commit", "commit/4fa9c21e77")],
    ["b", "user", "why did 4fa9c21 slow things down", LATER],
    { reason: "commit", shared: ["4fa9c21"] },
  ],
  [
    "a branch",
    ["a", "other", "Pull request #7 is open: `ocr/deskew` into `main`.", github("pull_request", "pull/7")],
    ["b", "other", 'Run of "Build" on `ocr/deskew` failed.', github("ci_run", "actions/runs/1", LATER)],
    { reason: "branch", shared: ["ocr/deskew"] },
  ],
  [
    "a link that a reply gave",
    ["a", "assistant", "See https://www.example.org/guides/binarization/ for more."],
    [
      "b",
      "other",
      "Thresholds explained",
      { source: "web", kind: "article", url: "https://example.org/guides/binarization", ...LATER },
    ],
    { reason: "link", shared: ["example.org/guides/binarization"] },
  ],
])("%s ties an event to its thread, and is given as the reason", async (_, first, second, why) => {
  expect((await tell(first, second)).groups).toEqual([0, 0]);
  expect(await lastWhy()).toEqual(why);
});

test.each([
  [
    "the trunk",
    ["a", "other", 'Run of "Build" on `main` failed.', github("ci_run", "actions/runs/1")],
    ["b", "user", "git checkout main hangs", LATER],
  ],
  [
    "a standard's number",
    ["a", "user", "SHA-256 of a scan folder?"],
    ["b", "user", "SHA-256 for my wallet backup, is it wise", LATER],
  ],
  [
    "a site's front page",
    ["a", "assistant", "Try https://example.org/ sometime."],
    ["b", "other", "Welcome", { source: "web", kind: "article", url: "https://example.org/", ...LATER }],
  ],
])("%s is no tie", async (_, first, second) => {
  await tell(first, second);
  expect((await lastWhy()).reason).not.toMatch(/branch|reference|link/);
});

test("a shared project on the site tips a chat into a thread", async () => {
  const chats = (project) => [
    ["a", "user", "Which scanner suits bound parish registers?", { url: "https://chatgpt.com/g/g-p-0a1b-parish/c/1" }],
    [
      "b",
      "user",
      "How should one store old parish ledgers against damp?",
      { url: `https://chatgpt.com/g/${project}/c/2`, hours: 20 },
    ],
  ];
  expect((await tell(...chats("g-p-0a1b-parish"))).groups).toEqual([0, 0]);
  expect((await tell(...chats("g-p-9f9f-home"))).groups).toEqual([0, 1]);
});

test("shared words are given as the event spells them", async () => {
  await tell(
    ["a", "user", "Binarizing parish registers loses the marginal notes"],
    ["b", "user", "marginal notes in parish registers, how to keep them", { hours: 5 }],
  );
  expect(await lastWhy()).toEqual({ reason: "subject", shared: expect.arrayContaining(["marginal", "registers"]) });
});

test("an address that is cut short costs a message nothing", async () => {
  const { groups } = await tell(
    ["a", "user", "Binarizing parish registers loses the marginal notes"],
    ["b", "user", "marginal notes in parish registers, see https://...", { hours: 5 }],
  );
  expect(groups).toEqual([0, 0]);
});
