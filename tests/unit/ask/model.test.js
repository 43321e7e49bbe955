import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { withoutLinks } from "@/entrypoints/sidepanel/ask/without-links";
import { MOST_STEPS } from "@/lib/ask/model/consult";
import { completeWithinBudget } from "@/lib/ask/model/spend";
import { changeAskSettings, turnOnWikipedia } from "@/lib/ask/settings";
import { keepArticle, MOST_ARTICLES } from "@/lib/ask/wikipedia/articles";
import { lookUp } from "@/lib/ask/wikipedia/client";
import { ModelError } from "@/lib/models/language/failure";
import { EventIndex } from "@/lib/search/event-index";
import { LIMITS } from "@/lib/shell/options";
import { Wesh } from "@/lib/shell/wesh";
import { grantGlobally, readGrants } from "@/lib/store/access";
import { db } from "@/lib/store/database";
import { setPrivate } from "@/lib/threads/corrections/correct-thread";
import { settle } from "@/lib/threads/pipeline";
import { turnOn } from "@/lib/threads/reading/setup";
import { readStatus } from "@/lib/threads/reading/status";
import { currentPlace } from "@/lib/vfs/place";
import { EVERYTHING } from "@/lib/vfs/scope";
import { storeHistory } from "./history";

const CONNECTION = { api: "openai", address: "https://models.example/v1", model: "small" };
const EXPORT = "ask what did I decide for the export";
const move = (action, text = "", sources = []) => ({ action, text, sources });

/** Runs a script in a shell whose model makes these moves in turn. One may be an error, or a function of the request. */
async function run(script, moves, scope = EVERYTHING) {
  const [index, requests] = [new EventIndex(), []];
  const model = {
    async complete(request) {
      const next = moves[Math.min(requests.push(request), moves.length) - 1];
      if (next instanceof Error) throw next;
      return {
        text: JSON.stringify(typeof next === "function" ? next(request) : next),
        usage: { input: 90, output: 10 },
      };
    },
  };
  const services = {
    complete: (request) => completeWithinBudget(request, async () => model),
    run: (command, its) => new Wesh(index, { scope: its, limits: LIMITS.model }, services).run(command),
    lookUp,
  };
  const result = await new Wesh(index, { scope, limits: LIMITS.script }, services).run(script);
  return { ...result, requests, sent: JSON.stringify(requests) };
}

const outputIn = ({ messages }) => JSON.parse(messages.at(-1).content).output;

beforeEach(async () => {
  await storeHistory();
  await turnOn(CONNECTION, 200_000, "");
});
afterEach(() => vi.unstubAllGlobals());

describe("with access to this chat", () => {
  beforeEach(() => grantGlobally("chat"));

  test("the model runs commands, each is shown and counted, and only citations in scope are kept", async () => {
    const kiln = (await run("grep -rl thermocouple chats | grep content-md", [])).stdout.trim();
    const { stdout, stderr, exitCode } = await run(EXPORT, [
      move("shell", "grep -l DuckDB chats/*/content-md/*user*"),
      (request) => move("answer", "DuckDB.", [outputIn(request), kiln, "README.md", "chats/made-up.md"]),
    ]);
    expect(stdout).toMatch(/^The model's answer, from your history:\nDuckDB.\n\nSources:\n {2}\S+-user-e6\.md\n$/);
    expect([stderr, exitCode]).toEqual(["ask: $ grep -l DuckDB chats/*/content-md/*user*\n", 0]);
    expect((await readStatus()).spent).toBe(200);
  });

  test("nothing of another chat is sent, and its answer is still given", async () => {
    const { sent, stdout } = await run("ask what did I try on the kiln", [
      move("shell", "cat events.jsonl; ask overview"),
      move("knowledge", "A guess."),
    ]);
    expect(sent).toContain("DuckDB");
    expect(sent).not.toMatch(/thermocouple|Pottery|写真/);
    expect(stdout).toContain("thermocouple");
    expect(stdout).not.toContain("A guess.");
  });

  test("a private thread is not sent even from inside it", async () => {
    await setPrivate((await currentPlace()).thread, true);
    await settle();
    const { sent, requests } = await run(EXPORT, [move("shell", "cat events.jsonl"), move("unknown")]);
    expect(requests).toHaveLength(2);
    expect(sent).not.toMatch(/DuckDB|harbour/);
  });

  test.each([
    ["fails", new ModelError("unreachable"), "could not be reached"],
    ["talks nonsense", "Sure!", "not what was asked for"],
    ["cites nothing", move("answer", "Oracle.", ["/etc/passwd"]), "cited nothing"],
  ])("when the model %s, the answer is made without it, and says so", async (_, reply, cause) => {
    const { stdout, stderr, exitCode } = await run(EXPORT, [reply]);
    expect([stdout, exitCode]).toEqual([(await run(`${EXPORT} --no-model`, [])).stdout, 0]);
    expect(stderr).toMatch(new RegExp(`${cause}.*made without it`));
  });

  test("a model that never stops, or repeats itself, is made to", async () => {
    const endless = await run(EXPORT, [({ messages }) => move("shell", `echo ${messages.length}`)]);
    expect(endless.requests).toHaveLength(MOST_STEPS + 1);
    expect(endless.requests.at(-1).schema.properties.action.enum).not.toContain("shell");
    expect((await run(EXPORT, [move("shell", "ls")])).requests).toHaveLength(3);
  });

  test("output that is too long for the model is sent again shorter", async () => {
    const { requests } = await run(EXPORT, [move("shell", "seq 3000"), new ModelError("tooLong"), move("unknown")]);
    expect(outputIn(requests[1]).length).toBeGreaterThan(10_000);
    expect(outputIn(requests[2]).length).toBeLessThanOrEqual(4000);
  });

  test("nothing is sent once the day's tokens are spent", async () => {
    await turnOn(CONNECTION, 100, "");
    expect(await run(EXPORT, [])).toMatchObject({
      requests: [],
      stderr: expect.stringContaining("used up"),
      exitCode: 0,
    });
  });

  test("a model's own shell, and one with no scope, send no history", async () => {
    const place = await currentPlace();
    expect((await run(EXPORT, [], { ...place, level: "chat", reader: "model" })).requests).toEqual([]);
    expect((await run(EXPORT, [move("unknown")], { ...place, level: "none", reader: "user" })).sent).not.toContain(
      "DuckDB",
    );
  });
});

describe("with no access", () => {
  test("a question that the history answers never reaches the model", async () => {
    expect(await run(EXPORT, [])).toMatchObject({ requests: [], stderr: "", exitCode: 0 });
  });

  test("any other goes alone, and the reply is labelled as not recorded", async () => {
    const { stdout, exitCode, requests, sent } = await run("ask how much does a harbour master earn", [
      move("knowledge", "It varies."),
    ]);
    expect(stdout).toMatch(/^Not recorded.*own knowledge, not from your history:\nIt varies/s);
    expect([exitCode, requests[0].schema.properties.action.enum]).toEqual([1, ["knowledge", "unknown"]]);
    expect(sent).not.toMatch(/tide|office/i);
  });
});

describe("Wikipedia", () => {
  const article = (lines) => Array.from({ length: lines }, (_, line) => `Fact ${line + 1}`).join("\n");
  function serve(extract) {
    const fetch = vi.fn(async () => Response.json({ query: { pages: [{ title: "Lima", extract }] } }));
    vi.stubGlobal("fetch", fetch);
    return fetch;
  }
  const READ = move("wikipedia_article", "Lima");

  test("is off at first", async () => {
    const fetch = serve("Lima");
    await run("ask capital of Peru", [READ]);
    expect(fetch).not.toHaveBeenCalled();
  });

  test("turns on the narrowest scope, unless one is set", async () => {
    await turnOnWikipedia();
    expect((await readGrants()).global).toBe("chat");
    await grantGlobally("thread");
    await turnOnWikipedia();
    expect((await readGrants()).global).toBe("thread");
  });

  test("an article of 80 lines is given whole, from the question's Wikipedia, with no cookies", async () => {
    await turnOnWikipedia();
    const fetch = serve(article(80));
    const { requests, stdout } = await run("ask ペルーの首都は", [READ, move("knowledge", "リマです。")]);
    expect(fetch.mock.calls).toEqual([
      [expect.stringMatching(/^https:\/\/ja\.wikipedia\.org\//), expect.objectContaining({ credentials: "omit" })],
    ]);
    expect([outputIn(requests[1]), await db.objects.count()]).toEqual([article(80), 0]);
    expect(stdout).toContain("https://ja.wikipedia.org/wiki/Lima");
  });

  test("a longer one is a binary object that the model's shell can read, and is not taken for history", async () => {
    await turnOnWikipedia();
    serve(article(81));
    const pathIn = (request) => /\/sys\S+data/.exec(outputIn(request))[0];
    let path;
    const tail = (request) => {
      path = pathIn(request);
      return move("shell", `tail -n 1 ${path}`);
    };
    const { requests, exitCode } = await run("ask capital of Peru", [
      READ,
      tail,
      () => move("answer", "Lima.", [path]),
    ]);
    expect(outputIn(requests[1])).not.toContain("Fact 81");
    expect([outputIn(requests[2]), exitCode]).toEqual(["Fact 81", 1]);
  });

  test("only the latest articles are kept, and other objects are left alone", async () => {
    await db.objects.put({ id: "attached", name: "a", at: 0, data: new Blob() });
    for (let count = 0; count < MOST_ARTICLES + 3; count++)
      await keepArticle({ title: "T", url: `u${count}`, text: "x" });
    expect(await db.objects.count()).toBe(MOST_ARTICLES + 1);
    expect(await db.objects.get("attached")).toBeDefined();
  });
});

test("a limit out of range is refused", async () => {
  await expect(changeAskSettings({ seconds: 0 })).rejects.toThrow();
});

test.each([
  ["**See** [this](https://a.example/?q=x)", "**See** `this (https://a.example/?q=x)`"],
  ["![x](https://a.example/x.png)", "`x (https://a.example/x.png)`"],
  ["- https://a.example and www.b.example", "- `https://a.example` and `www.b.example`"],
  ["> [two\n> lines](https://a.example)", undefined],
])("a model's text keeps no link: %j", (text, shown) => {
  expect(withoutLinks(text)).toBe(shown);
});
