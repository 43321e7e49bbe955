import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { build } from "vite";
import { MODEL } from "../../lib/models/embedding/catalogue";
import { launch } from "../support/launch.js";
import { HUB_ARGS, serveHub } from "../support/model-hub.js";
import { confirmIn, talk } from "../support/test.js";
import withEmbeddings, { modelFiles } from "../support/with-embeddings.mjs";

const PARAPHRASES = [
  [
    "The export is too slow, so we will cache the results.",
    "書き出しが遅すぎるので、結果をキャッシュすることにします。",
  ],
  ["Users get signed out when their token expires.", "トークンの期限が切れると、利用者がログアウトされてしまう。"],
  ["I am looking for a flat near the station.", "駅の近くで部屋を探しています。"],
  ["How long should I boil an egg?", "卵は何分ゆでればいいですか。"],
];

const test = base.extend({
  /** Starts the browser, each time on the same profile. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  open: async ({}, use, info) => {
    let baton;
    await use(async () => {
      await baton?.context.close();
      baton = await launch({ profile: info.outputPath("profile"), args: HUB_ARGS });
      await baton.start();
      return baton;
    });
    await baton.context.close();
  },
});

/** Calls the extension's `embedQuery` in one of its pages or workers. */
async function embedQueries(where, texts) {
  const lib = { entry: "lib/threads/embedder/channel.ts", formats: ["iife"], name: "channel" };
  const [{ output }] = await build({ configFile: false, logLevel: "error", build: { write: false, lib } });
  const vectors = `${JSON.stringify(texts)}.map(async (text) => [...((await channel.embedQuery(text)) ?? [])])`;
  return where.evaluate(`(() => { ${output[0].code}; return Promise.all(${vectors}); })()`);
}

/** Read in one transaction: the meanings, and the events and threads that still wait for something. */
const countRows = ({ panel }) =>
  panel.evaluate(async () => {
    const resultOf = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const store = await resultOf(indexedDB.open("baton"));
    const reading = store.transaction(["meanings", "meta", "jobs", "threads"]);
    const counts = [
      reading.objectStore("meanings").count(),
      reading.objectStore("meta").count("newMeanings"),
      reading.objectStore("jobs").count(),
      reading.objectStore("threads").index("staleIn").count(),
      reading.objectStore("threads").index("unreviewedAt").count(),
    ];
    const [meanings, unannounced, unplaced, stale, unreviewed] = await Promise.all(counts.map(resultOf));
    store.close();
    return { meanings, unannounced, unplaced, stale, unreviewed };
  });

const countMeanings = async (baton) => (await countRows(baton)).meanings;

async function cardOf({ panel }) {
  await panel.bringToFront();
  await panel.getByRole("link", { name: "Settings" }).click();
  return panel.getByRole("region", { name: "Embedding model" });
}

test("a sentence is closer to its translation than to any other, asked from the service worker", async ({ open }) => {
  const baton = await open();
  expect(await embedQueries(baton.worker, ["Anything"])).toEqual([[]]);
  await withEmbeddings(baton);
  const texts = PARAPHRASES.flat();
  const vectors = await embedQueries(baton.worker, texts);
  const closeness = (a, b) => vectors[a].reduce((sum, value, at) => sum + value * vectors[b][at], 0);
  const nearest = texts.map((_, one) => {
    const others = [...texts.keys()].filter((other) => other !== one);
    return texts[others.sort((a, b) => closeness(one, b) - closeness(one, a))[0]];
  });
  expect(nearest).toEqual(PARAPHRASES.flatMap((pair) => pair.toReversed()));
});

test("idle waits until imported events have their meanings, and their threads have used them", async ({ open }) => {
  const baton = await open();
  await withEmbeddings(baton);
  const { added } = await baton.import("week.jsonl", readFileSync("assets/sample/en.jsonl", "utf8"));
  expect(added).toBeGreaterThan(20);
  expect(await countRows(baton)).toEqual({ meanings: added, unannounced: 0, unplaced: 0, stale: 0, unreviewed: 0 });
});

test("the model is downloaded across a restart, reads old and new chats offline, and is removed", async ({ open }) => {
  const read = await modelFiles();
  const part = 50e6;
  let baton = await open();
  await talk(baton, "claude");
  await serveHub(baton.context, ({ path }, response) =>
    read(path, { end: part - 1 }).pipe(response, { end: !path.endsWith(MODEL.weights.name) }),
  );
  let card = await cardOf(baton);
  await card.getByRole("button", { name: /^Download/ }).click();
  await expect(card).toContainText(`${Math.round((MODEL.tokenizer.bytes + part) / 1e6)} of`);

  baton = await open();
  const hub = await serveHub(baton.context, ({ path, from }, response) => read(path, { start: from }).pipe(response));
  card = await cardOf(baton);
  // The download goes on by itself, which can be before the stand-in is there.
  const retry = card.getByRole("button", { name: "Try again" });
  await card.getByText("The model is in use").or(retry).waitFor();
  if (await retry.count()) await retry.click();
  await expect(card).toContainText("The model is in use.");
  expect(hub.requests.map(({ name, from }) => [name, from])).toEqual([[MODEL.weights.name, part]]);
  await expect.poll(() => countMeanings(baton)).toBe(4);

  baton = await open();
  const tab = await baton.sites.open("gemini");
  await tab.say("Which tides matter for a small harbour?", "The spring tides, mostly.");
  await expect.poll(() => countMeanings(baton)).toBe(6);

  card = await cardOf(baton);
  await card.getByRole("button", { name: "Remove model" }).click();
  await confirmIn(card, "Remove");
  await expect(card).toContainText("Baton is using its built-in rules.");
  const onDisk = async () => (await navigator.storage.estimate()).usageDetails.fileSystem ?? 0;
  await expect.poll(() => baton.panel.evaluate(onDisk)).toBeLessThan(10_000);
  expect([await countMeanings(baton), (await baton.texts()).length]).toEqual([0, 6]);
  await expect(card.getByRole("alert")).toHaveCount(0);
});
