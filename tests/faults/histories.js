import { readFileSync } from "node:fs";
import { history } from "../../bench/history/history";
import { BATCH } from "../../lib/importers/limits";

/** So long ago that no clock that is set back makes a thread young, which would put off its joins. */
const AGE_MS = 90 * 86_400_000;
const LEAST_BATCHES = 3;

export const linesOf = (events, seed) => history({ events, seed, until: Date.now() - AGE_MS });

/**
 * The file to import, with its chats in no order of time, as in an export. Lines that are refused count towards a
 * batch and cost nothing, so they give a small history several batches to be cut off between.
 */
export function fileOf(lines) {
  const containers = [...new Set(lines.map(({ container }) => container))].sort();
  const rows = containers.flatMap((one) => lines.filter(({ container }) => container === one));
  const padding = "{}\n".repeat(Math.max(0, Math.floor((LEAST_BATCHES * BATCH.events) / rows.length) - 1));
  return rows.map((row) => `${JSON.stringify(row)}\n${padding}`).join("");
}

/** The fixture of the first release with these events added, in rows of the same shape and a thread to each container. */
export function oldDatabase(lines) {
  const { files, ...dump } = JSON.parse(readFileSync("tests/fixtures/database-1.json", "utf8"));
  const tables = Object.fromEntries(dump.tables.map((table) => [table.name, table]));
  const add = (name, fields) => tables[name].rows.push({ ...tables[name].rows[0], ...fields });
  const { meta } = tables;
  const nextKey = meta.keys.indexOf("nextEventKey");
  const lastIn = new Map();
  for (const { source, container: name, title, url, id, kind, actor, text, at } of lines) {
    const [key, names] = [meta.rows[nextKey]++, [JSON.stringify([source, name])]];
    const last = lastIn.get(names[0]);
    const { container, thread } = last ?? { container: `${source}-old${key}`, thread: `t${key}`.padEnd(8, "x") };
    if (!last) {
      add("containers", { key: container, source, id: name, names, isChat: kind === "message", title, url });
      add("threads", { id: thread });
      add("states", { thread });
    }
    add("events", {
      key,
      source,
      container,
      id,
      kind,
      actor,
      text,
      at: Date.parse(at),
      parent: last?.key ?? "previous",
    });
    add("placements", { event: key, container, thread, reason: last ? "chat" : "first" });
    lastIn.set(names[0], { key, container, thread });
  }
  meta.keys.push("welcomedAt");
  meta.rows.push(1);
  const kept = files["events.jsonl"].trim().split("\n");
  return { dump: JSON.stringify(dump), lines: [...kept.map((line) => JSON.parse(line)), ...lines] };
}

/** A chat on each site. Each is other work, since a clock that is set back rightly changes which chat came last. */
export const CHATS = {
  chatgpt: [
    ["I want to speed up the tide table export for the harbour office.", "You could cache the predictions in Redis."],
    ["We'll go with DuckDB for the export.", "DuckDB reads the station files directly, so the export gets simpler."],
    ["I tried eight threads but the export ran out of memory.", "Stream one station at a time to keep memory flat."],
  ],
  claude: [
    ["庭に花壇を三つ作りたいです。板は何枚いりますか。", "花壇ひとつにつき、板が八枚いります。"],
    ["花壇の板はカラマツにします。", "カラマツは腐りにくいので、花壇に向いています。"],
    ["次は花壇に入れる堆肥を注文します。", "堆肥は土の三割ほどが目安です。"],
  ],
  gemini: [
    ["I need to plan a violin recital for my pupils in spring.", "Book the hall first, and then choose the pieces."],
    ["Let's use the chapel for the recital, not the gymnasium.", "A chapel flatters a violin, and seats about ninety."],
    ["The recital is blocked until the accompanist confirms.", "Ask a second accompanist to hold the date meanwhile."],
  ],
};
