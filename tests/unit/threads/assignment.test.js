import { expect, test } from "vitest";
import { db } from "@/lib/store/database";
import { findThread } from "@/lib/threads/lookup";
import { tell } from "./story.js";

const KILN = [
  ["a", "user", "The kiln controller overshoots cone 6 by forty degrees. The thermocouple is a type K."],
  ["a", "assistant", "Lower the PID gain of the kiln controller, and check the thermocouple for drift."],
];
const commit = (text, more) => ["c", "user", text, { source: "github", kind: "commit", ...more }];

test("a chat on another site about the same things joins the thread, and an unrelated one does not", async () => {
  const { groups } = await tell(
    ...KILN,
    ["b", "user", "Which cheese goes with pears?", { source: "gemini" }],
    [
      "d",
      "user",
      "New thermocouple fitted, and the kiln still overshoots at cone 6.",
      { source: "chatgpt", hours: 20 },
    ],
  );
  expect(groups).toEqual([0, 0, 1, 0]);
});

test("Japanese chats on the same subject are one thread", async () => {
  const { groups } = await tell(
    ["a", "user", "領収書アプリの保存先を外付けディスクからNASに移したい。"],
    ["b", "user", "おすすめの温泉を教えて。"],
    ["d", "user", "NASを領収書の保存先にしたら同期が遅い。", { hours: 30 }],
  );
  expect(groups).toEqual([0, 1, 0]);
});

test("a terse commit belongs to the work just done, but not a day later", async () => {
  expect((await tell(...KILN, commit("halve kp"))).groups).toEqual([0, 0, 0]);
  expect((await tell(...KILN, commit("halve kp", { hours: 24 }))).groups).toEqual([0, 0, 1]);
});

test("a pull request that names an issue joins its thread, however long after", async () => {
  const page = (number, kind) => ({
    source: "github",
    kind,
    url: `https://github.com/example-org/oven/${kind === "issue" ? "issues" : "pull"}/${number}`,
  });
  const { groups } = await tell(
    ["i", "other", "Glazes blister.", page(12, "issue")],
    ["p", "user", "Closes #12.", { ...page(15, "pull_request"), hours: 2000 }],
  );
  expect(groups).toEqual([0, 0]);
});

test("a chat that the user turns to another subject is in two threads", async () => {
  const { groups } = await tell(
    ...KILN,
    ["a", "user", "Unrelated: how do I renew a passport?"],
    ["a", "assistant", "Apply online with a photo."],
  );
  expect(groups).toEqual([0, 0, 1, 1]);
});

test("a vague first prompt is joined to the work once its reply shows the subject, and its id still leads there", async () => {
  const { groups, threads } = await tell(
    ...KILN,
    ["b", "user", "Why is it too hot again?", { hours: 20 }],
    [
      "b",
      "assistant",
      "A kiln that overshoots cone 6 usually has a worn thermocouple or too much PID gain in the controller.",
    ],
  );
  expect(groups).toEqual([0, 0, 0, 0]);
  const [alias] = await db.threadAliases.toArray();
  expect((await findThread(alias.id)).id).toBe(threads[0]);
});

test("a single question is a one-off, and work with a decision is not", async () => {
  await tell(
    ["a", "user", "Which cheese goes with pears?"],
    ["b", "user", "We'll go with oak for the shelves.", { hours: 5 }],
  );
  expect((await db.threads.orderBy("lastAt").toArray()).map((thread) => thread.isOneOff)).toEqual([true, false]);
});
