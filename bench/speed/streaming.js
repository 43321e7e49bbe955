import { setTimeout as pause } from "node:timers/promises";
import { longChat } from "../history/history";
import { percentile } from "./figures.js";
import { lendDexie } from "./stores.js";
import { withoutBaton } from "./without-baton.js";

const SITES = ["chatgpt", "claude"];
const MESSAGES = { long: 200, longest: 2000 };
const REPLY = { characters: 8000, streamPieces: 150, streamMs: 6000 };
const ROUNDS = 3;
/** Baton waits for a page to be still before it takes a chat or a reply, and that work counts too. */
const AFTER_MS = 2000;
const PATIENCE_MS = 120_000;

const textsOf = (events, seed) => longChat({ events, until: Date.now(), seed }).map(({ text }) => text);

function replyOf(seed) {
  const replies = textsOf(100, seed).filter((_, at) => at % 2);
  return replies.join("\n\n").slice(0, REPLY.characters);
}

/** Traces `work`. The times are the processor's, for the main thread of the site's page, so other load adds nothing. */
async function traced(context, work) {
  const browser = context.browser();
  await browser.startTracing(undefined, { categories: ["devtools.timeline", "disabled-by-default-devtools.timeline"] });
  await work();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const urlOf = ({ args }) => args?.data?.url ?? "";
  const scripts = traceEvents.filter(({ name }) => name === "FunctionCall" || name === "EvaluateScript");
  const { pid, tid } = scripts.findLast((call) => urlOf(call).startsWith("https:"));
  const onThread = (event) => event.pid === pid && event.tid === tid && event.tdur !== undefined;
  const tasks = traceEvents.filter((event) => event.name === "RunTask" && onThread(event));
  const ours = scripts.filter((call) => onThread(call) && urlOf(call).startsWith("chrome-extension:"));
  const theirs = scripts.filter((call) => onThread(call) && urlOf(call).startsWith("https:"));
  const within = (task, calls) => calls.filter(({ ts }) => ts >= task.ts && ts <= task.ts + task.dur);
  const total = (events) => events.reduce((sum, { tdur }) => sum + tdur, 0) / 1000;
  // An observer's callback runs at the end of the page's own task, and only that part of the task is Baton's.
  const shares = tasks.map((task) => {
    const calls = within(task, ours);
    return calls.length && total(within(task, theirs).length ? calls : [task]);
  });
  return { all: total(tasks), ours: shares.reduce((sum, ms) => sum + ms, 0), longest: Math.max(...shares) };
}

async function untilStored({ panel }, site, { id }, least) {
  const count = async (name) => {
    globalThis.store ??= await new globalThis.Dexie("baton").open();
    const chat = await globalThis.store.table("containers").get({ names: name });
    return chat ? globalThis.store.table("events").where({ container: chat.key }).count() : 0;
  };
  for (const end = Date.now() + PATIENCE_MS; (await panel.evaluate(count, JSON.stringify([site, id]))) < least; ) {
    if (Date.now() > end) throw new Error(`The ${least} messages on ${site} were not all captured.`);
    await pause(250);
  }
}

async function openLongChat({ sites }, site) {
  sites.configure(site, { streamPieces: REPLY.streamPieces, streamMs: REPLY.streamMs });
  const chat = sites.seed(site, { messages: textsOf(MESSAGES.long, 3) });
  return { chat, tab: await sites.open(site, chat) };
}

/** From Enter until the reply has ended and been taken. */
async function traceReply({ context, sites }, { tab }, round) {
  sites.reply(replyOf(10 + round));
  await tab.type(`Go on, part ${round}`);
  return traced(context, async () => {
    await tab.page.keyboard.press("Enter");
    await pause(REPLY.streamMs);
    while (await tab.page.evaluate(() => window.standIn.status().replying)) await pause(500);
    await pause(AFTER_MS);
  });
}

async function timeStreaming(baton, bare, site) {
  const [watched, alone] = [await openLongChat(baton, site), await openLongChat(bare, site)];
  await untilStored(baton, site, watched.chat, MESSAGES.long);
  const rounds = [];
  for (let round = 1; round <= ROUNDS; round++) {
    rounds.push({ ...(await traceReply(baton, watched, round)), bare: (await traceReply(bare, alone, round)).all });
    await untilStored(baton, site, watched.chat, MESSAGES.long + 2 * round);
  }
  for (const { tab } of [watched, alone]) await tab.page.close();
  const median = (read) => percentile(rounds.map(read), 0.5);
  return [
    {
      name: `Streaming on ${site}, main thread`,
      value: median(({ all }) => all),
      baseline: median(({ bare }) => bare),
    },
    {
      name: `Streaming on ${site}, Baton's scripts beside the page's own work`,
      value: median(({ all, ours }) => (100 * ours) / (all - ours)),
      unit: "%",
    },
    { name: `Streaming on ${site}, Baton's longest task`, value: Math.max(...rounds.map(({ longest }) => longest)) },
  ];
}

async function timeOpening(baton, site) {
  const chat = baton.sites.seed(site, { messages: textsOf(MESSAGES.longest, 4) });
  const page = await baton.context.newPage();
  const { longest, ours, all } = await traced(baton.context, async () => {
    await page.goto(chat.url);
    await untilStored(baton, site, chat, MESSAGES.longest);
    await pause(AFTER_MS);
  });
  await page.close();
  const name = `Opening ${MESSAGES.longest} messages on ${site}`;
  return [
    { name: `${name}, Baton's longest task`, value: longest },
    { name: `${name}, all Baton's scripts`, value: ours, baseline: all - ours },
  ];
}

export const measure = (store) =>
  store.use(async (baton) => {
    await lendDexie(baton.panel);
    const figures = [];
    await withoutBaton(async (bare) => {
      for (const site of SITES) figures.push(...(await timeStreaming(baton, bare, site)));
    });
    for (const site of SITES) figures.push(...(await timeOpening(baton, site)));
    return figures;
  });
