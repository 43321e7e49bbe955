import { readFileSync } from "node:fs";
import { percentile } from "./figures.js";
import { lendDexie } from "./stores.js";

const ROUNDS = 3;
const COMMON_WORD = "should";
/** The word that is looked for is in about so many messages. */
const MESSAGES_WITH_WORD = 10;

/** Runs in the panel. One request for all the rows is no slower than pages of them. */
async function readEveryRow() {
  globalThis.store ??= await new globalThis.Dexie("baton", { cache: "disabled" }).open();
  const start = performance.now();
  await globalThis.store.table("events").toArray();
  return performance.now() - start;
}

/** Runs in the panel. */
async function timeScript(script) {
  const start = performance.now();
  const { stdout, stderr } = await globalThis.baton.sh(script);
  return { ms: performance.now() - start, paths: stdout.split("\n").filter(Boolean), stderr };
}

/** A rare word of the history, and how many messages hold it. */
function rareWordIn(file) {
  const events = readFileSync(file, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const texts = events.filter(({ kind }) => kind === "message").map(({ text }) => text);
  const countOf = (word) => texts.filter((text) => text.includes(word)).length;
  const words = [
    ...new Set(
      texts
        .slice(-100)
        .join(" ")
        .match(/\b[a-z]{7,}\b/g),
    ),
  ].slice(-200);
  const distance = ({ count }) => Math.abs(count - MESSAGES_WITH_WORD);
  return words.map((word) => ({ word, count: countOf(word) })).sort((a, b) => distance(a) - distance(b))[0];
}

export function measure(store) {
  const { word, count } = rareWordIn(store.file);
  const messagesIn = (paths) => paths.filter((path) => path.includes("/content-md/")).length;
  const cases = [
    { script: `grep -r -l ${word} chats`, isRight: (paths) => messagesIn(paths) === count },
    { script: `grep -r -l ${COMMON_WORD} chats | head`, isRight: (paths) => paths.length === 10 },
    {
      script: `grep -r -l ${COMMON_WORD} chats | sed -n '/\\.md$/p' | head -n 10`,
      isRight: (paths) => paths.length === 10,
    },
  ].map((one) => ({ ...one, times: [] }));
  return store.use(async ({ panel, sh }) => {
    await lendDexie(panel);
    // The shell's worker is started, and both sides find the store in the disk's cache.
    await sh("true");
    await panel.evaluate(readEveryRow);
    const baselines = [];
    for (let round = 0; round < ROUNDS; round++) {
      baselines.push(await panel.evaluate(readEveryRow));
      for (const { script, isRight, times } of cases) {
        const { ms, paths, stderr } = await panel.evaluate(timeScript, script);
        if (stderr || !isRight(paths)) throw new Error(`${script} gave ${paths.length} wrong paths. ${stderr}`);
        times.push(ms);
      }
    }
    const baseline = percentile(baselines, 0.5);
    return cases.map(({ script, times }) => ({ name: script, value: percentile(times, 0.5), baseline }));
  });
}
