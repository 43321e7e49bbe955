import { chatPath, newChatPath, SITES } from "../standins/addresses.js";
import { createTab } from "../standins/tab.js";
import { CHATS } from "./histories.js";
import { spyOnDelivery } from "./in-page.js";
import { KINDS } from "./kinds.js";
import { Loss, outcomeOf } from "./oracle.js";
import { until } from "./rig.js";

/** About as long as it takes to store a message and place it. */
const STORING_MS = 25;
/** Many times the longest that a content script waits, even on a busy machine. */
const PATIENCE_MS = 45_000;

/** One chat, in whichever tab now shows it. `heard` has the texts that its content scripts sent and had acknowledged. */
class Chat {
  /** Where the latest content script runs. */
  #world;

  constructor(rig, site, heard) {
    Object.assign(this, { rig, site, heard });
  }

  async open() {
    const { rig, site } = this;
    const path = this.tab ? chatPath(site, undefined, rig.backend.chats(site).at(-1).id) : newChatPath(site);
    const page = await rig.context.newPage();
    this.#world = undefined;
    this.session = await rig.context.newCDPSession(page);
    this.session.on("Runtime.executionContextCreated", ({ context }) => {
      if (context.origin === rig.origin) this.#world = context.id;
    });
    this.session.on("Runtime.consoleAPICalled", ({ args: [what, texts] }) => {
      if (Object.hasOwn(this.heard, what.value))
        for (const text of JSON.parse(texts.value)) this.heard[what.value].add(text);
    });
    await this.session.send("Runtime.enable");
    await page.goto(SITES[site].origin + path);
    this.tab = createTab(page, rig.backend);
    await this.tab.loaded();
    await this.spy();
  }

  spy() {
    return soon("had a content script in the tab", () => this.#world && this.evaluate(spyOnDelivery));
  }

  /** Runs a function where the content script runs. */
  async evaluate(work, argument) {
    const expression = `(${work})(${JSON.stringify(argument)})`;
    const { result, exceptionDetails } = await this.session.send("Runtime.evaluate", {
      expression,
      contextId: this.#world,
    });
    if (exceptionDetails) throw new Error(result.description);
    return result.value;
  }

  close() {
    return this.tab.page.close();
  }
}

const textsIn = async (rig) => (await rig.ask("rows", "events")).map(({ text }) => text);

async function soon(what, isReached) {
  const end = performance.now() + PATIENCE_MS;
  await until(async () => {
    if (performance.now() > end) throw new Loss(`Never ${what}.`);
    return isReached();
  });
}

/** Injects one fault, unless `text` is already stored. Gives whether the tab had to be opened again. */
async function disturb({ rig, random, plan, phase, trace }, chat, step, text) {
  if (!plan || plan.isDone || (await textsIn(rig)).includes(text)) return false;
  // So few events have no stored index, and nothing is written while a reply streams.
  const kind = plan.draw(random, (one) => one !== "index" && (one !== "quota" || step !== "streaming"));
  const inject = await KINDS[kind].ready(rig, random, chat);
  const isUnderWay = (await rig.ask("runFor", STORING_MS * random.next() ** 2)) || !step.startsWith("storing");
  trace.push(`${kind} in ${step}`);
  plan.note({ kind, phase, step }, (await inject()) !== false && isUnderWay);
  await rig.ask("letGo");

  // Before the chat is opened again, which would bring back what was lost.
  const acknowledged = [...chat.heard.acknowledged];
  const stored = await textsIn(rig);
  const lost = acknowledged.find((one) => !stored.includes(one));
  if (lost) throw new Loss(`"${lost}" was acknowledged, and is not in the log.`);
  const isClosed = chat.tab.page.isClosed();
  await (isClosed ? chat.open() : chat.spy());
  return isClosed;
}

async function exchange(story, chat, [prompt, reply]) {
  const { rig, random, plan } = story;
  const hold = () => plan && rig.ask("hold");
  const sent = (text) => soon(`sent "${text}"`, () => chat.heard.sent.has(text));
  rig.backend.queueReply(reply, { hold: true });
  await hold();
  await chat.tab.send(prompt);
  await sent(prompt);
  // A chat that is opened again shows its reply whole.
  const isWhole =
    (await disturb(story, chat, "storing a prompt", prompt)) || (await disturb(story, chat, "streaming", reply));
  await hold();
  if (!isWhole) await chat.tab.finishReply();
  const isSettling = random.next() < 0.3;
  if (!isSettling) await sent(reply);
  await disturb(story, chat, isSettling ? "settling" : "storing a reply", reply);
  await rig.ask("letGo");
  await soon(`stored "${reply}"`, async () => (await textsIn(rig)).includes(reply));
}

export async function captureStory(story) {
  const { rig, exchanges } = story;
  await rig.reset();
  await (await rig.panel()).evaluate(() => globalThis.baton.start());
  // A packet in the composer would tie the chats together.
  const handoff = Object.fromEntries(Object.keys(CHATS).map((site) => [site, "off"]));
  await rig.ask("put", "settings", { ...(await rig.ask("read", "settings", "user")), handoff }, "user");

  const heard = { sent: new Set(), acknowledged: new Set() };
  const lines = [];
  for (const [source, all] of Object.entries(CHATS)) {
    const said = all.slice(0, exchanges - lines.length / 2);
    if (!said.length) break;
    rig.backend.configure(source, { editor: "textarea", streamMs: 70, provisionalMs: undefined });
    const chat = new Chat(rig, source, heard);
    await chat.open();
    for (const one of said) await exchange(story, chat, one);
    const { id } = rig.backend.chats(source).at(-1);
    const hasId = async () => (await rig.ask("rows", "containers")).some(({ url }) => url?.endsWith(id));
    await soon("stored the chat's address", hasId);
    await chat.close();
    lines.push(...said.flat().map((text, at) => ({ source, text, actor: at % 2 ? "assistant" : "user" })));
  }
  await rig.wake();
  return outcomeOf(rig, lines, { isLive: true });
}
