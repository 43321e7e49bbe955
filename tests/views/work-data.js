import { allowHost } from "../support/language-model.js";
import { completion } from "../support/model-replies.js";

const HOUR = 3_600_000;

const WORDS = {
  en: {
    title: "Tide table export",
    goal: "I want to speed up the tide table export for the harbour office.",
    question: (station) => `How is tide station ${station} exported?`,
    answer: "The tide table export reads each station's file in turn, and writes a row for every prediction. ",
    attempt: "Tried caching the tide table export's predictions in `src/export.ts`.",
    outcome: "The tide table export still takes 40 seconds with the cache.",
    note: "The tide table export reads every station file twice.",
    commit: "Read each station file once in the tide table export",
    crystal: "Retrying uploads",
    body: "## Decided\n\n- Keep each sighting in an outbox. [1][2]\n- Retry after 15 seconds. [3]",
  },
  ja: {
    title: "潮汐表の書き出し",
    goal: "港湾事務所向けの潮汐表の書き出しを速くしたいです。",
    question: (station) => `潮汐表の観測所 ${station} はどう書き出されますか？`,
    answer: "潮汐表の書き出しは、観測所のファイルを順に読み、予測ごとに一行を書きます。",
    attempt: "`src/export.ts` で、潮汐表の書き出しの予測をキャッシュしてみました。",
    outcome: "キャッシュしても、潮汐表の書き出しには 40 秒かかります。",
    note: "潮汐表の書き出しは、観測所のファイルを二度読んでいます。",
    commit: "潮汐表の書き出しで観測所のファイルを一度だけ読む",
    crystal: "アップロードの再試行",
    body: "## 決めたこと\n\n- 観察記録は送信待ちの箱に入れる。 [1][2]\n- 15 秒後に再試行する。 [3]",
  },
};

const CODE = "\n\n```sh\nnpm run export -- --stations all --from 2026-01-01 --to 2026-12-31 --format csv\n```";

/** What the sample week lacks: a chat long enough to be compacted, an agent's reports, and a commit. */
export function codingDay(language) {
  const words = WORDS[language];
  const answer = words.answer.repeat(Math.ceil(1500 / words.answer.length));
  const chat = Array.from({ length: 30 }, (_, index) => ({
    ...{ source: "claude", kind: "message", container: "tides", title: words.title },
    actor: index % 2 ? "assistant" : "user",
    text: index === 1 ? words.answer + CODE : index % 2 ? answer : index ? words.question(index) : words.goal,
  }));
  const reports = ["note", "attempt", "outcome"].map((kind) => ({
    ...{ source: "claude-code", kind, actor: "assistant", container: `report-${kind}`, text: words[kind] },
  }));
  const commit = {
    ...{ source: "git", kind: "commit", actor: "user", container: "harbour/tides@3f9c2ab" },
    title: `${words.commit} · harbour/tides@3f9c2ab`,
    text: `${words.commit}\n\n\`src/export.ts\`, \`src/stations.ts\``,
  };
  return [...chat, ...reports, commit]
    .map((event, index) =>
      JSON.stringify({ id: `m${index}`, at: new Date(Date.now() - HOUR + index * 60_000), ...event }),
    )
    .join("\n");
}

/** Runs in the page. */
async function putSetup(setup) {
  const done = (request) =>
    new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
  const database = await done(indexedDB.open("baton"));
  await done(database.transaction("meta", "readwrite").objectStore("meta").put(setup, "readingSetup"));
  database.close();
}

/** Turns on a stand-in for a model, which makes `moves` in turn when it is asked a question, and then fails. */
export async function addModel(baton, moves) {
  await allowHost(baton, "http://localhost/*");
  await baton.panel.evaluate(() => chrome.permissions.request({ origins: ["http://localhost/*"] }));
  await baton.context.route("http://localhost:11434/**", (route) => {
    const isAsked = route.request().postDataJSON().response_format.json_schema.schema.properties.action;
    const reply = isAsked ? moves.shift() : { statements: [], endings: [] };
    return route.fulfill(reply ? { json: completion(reply) } : { status: 404, json: { error: "No such model." } });
  });
  const connection = { api: "openai", address: "http://localhost:11434/v1", model: "small" };
  await baton.panel.evaluate(putSetup, { isOn: true, connection, dailyTokens: 200_000 });
  await baton.panel.bringToFront();
}

/** Runs in the page. */
async function putCrystal({ title, body }) {
  const done = (request) =>
    new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
  const database = await done(indexedDB.open("baton"));
  const events = await done(database.transaction("events").objectStore("events").getAll());
  const sources = [...Map.groupBy(events, ({ container }) => container).values()]
    .slice(0, 4)
    .map(([{ key, container, source }]) => ({ event: key, container, source, memories: [], adds: title }));
  const crystals = database.transaction("crystals", "readwrite").objectStore("crystals");
  crystals.put({
    ...{ id: "stale", title, body, sources: sources.slice(0, 3), status: "confirmed", isEdited: true },
    ...{ events: sources.map(({ event }) => event), revision: 1, answered: [], at: Date.now() },
    doubts: [{ kind: "challenged", event: sources[3].event }],
    proposal: { title, body: body.replace("15", "40"), sources },
  });
  await new Promise((resolve) => crystals.transaction.addEventListener("complete", resolve));
  database.close();
}

/** Stores `#crystal/stale`, with a proposal, so that the tour does not depend on what formation makes of a text. */
export async function addStaleCrystal(panel, language) {
  const { crystal: title, body } = WORDS[language];
  await panel.evaluate(putCrystal, { title, body });
}
