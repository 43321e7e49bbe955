import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";

const built = (name) => readFileSync(`.output/chrome-mv3/${name}`, "utf8");
const weights = (name) => JSON.parse(readFileSync(`lib/threads/state/weights/${name}.json`, "utf8"));

/** A piece of each heavy thing that survives minifying, and a script that does hold it. */
const HEAVY = [
  ["the word classifier", /\t([\d -]{30,})$/m.exec(weights("words").join("\n"))[1], "background.js"],
  ["the meaning classifier", weights("meaning").model, "background.js"],
  ["ONNX Runtime", "onnxruntime", "encoder-worker.js"],
];

for (const [name, mark, holder] of HEAVY)
  test(`no script that runs in a site's page carries ${name}`, () => {
    const declared = JSON.parse(built("manifest.json")).content_scripts.flatMap(({ js }) => js);
    const scripts = [holder, ...declared, "clip-page.js", "clip-selection.js"];
    expect(scripts.filter((script) => built(script).includes(mark))).toEqual([holder]);
  });
