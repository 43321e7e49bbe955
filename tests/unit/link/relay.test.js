import { once } from "node:events";
import { chmodSync, readdirSync, rmSync, statSync } from "node:fs";
import { connect } from "node:net";
import path from "node:path";
import { text } from "node:stream/consumers";
import fc from "fast-check";
import { afterEach, beforeEach, describe, expect, it } from "vitest";
import { endpointsIn } from "@/companion/link/endpoints";
import { frameOf, messagesIn } from "@/companion/link/frames";
import { Link, withLink } from "@/companion/link/link";
import { Lines, piecesOf } from "@/lib/link/wire";
import { Computer } from "../../support/computer.js";
import { linkBrowser } from "./extension.js";

let computer;
let home;
let browsers;
const echo = async ({ script }) => ({ stdout: script });
const run = (script, options) => withLink({ home, ...options }, (link) => link.ask({ type: "run", script }));

async function link(answer = echo, name = "chromium") {
  browsers.push(await linkBrowser(home, answer, name));
  return browsers.at(-1);
}

beforeEach(() => {
  computer = new Computer();
  [home, browsers] = [computer.home, []];
});

afterEach(async () => {
  for (const browser of browsers) await browser.close();
  await computer.close();
});

describe("the wire", () => {
  it("cuts any text into pieces that survive UTF-8 and fit a native message", () => {
    const unit = fc.constantFrom("a", "\0", '"', "保", "😀", "\u2028");
    fc.assert(
      fc.property(fc.array(fc.tuple(unit, fc.nat(170_000)), { maxLength: 4 }), (runs) => {
        const whole = runs.map(([character, count]) => character.repeat(count)).join("");
        const pieces = [...piecesOf(whole)];
        expect(pieces.map((piece) => Buffer.from(piece).toString()).join("") === whole).toBe(true);
        for (const piece of pieces) expect(frameOf({ client: 1, text: piece }).length).toBeLessThan(1_000_000);
      }),
      { numRuns: 30 },
    );
  });

  it("finds the same messages however their bytes arrive", async () => {
    await fc.assert(
      fc.asyncProperty(fc.array(fc.string({ unit: "grapheme" })), fc.integer({ min: 1, max: 9 }), async (all, size) => {
        const bytes = Buffer.concat(all.map(frameOf));
        const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, at) =>
          bytes.subarray(at * size, (at + 1) * size),
        );
        const found = [];
        for await (const message of messagesIn(chunks)) found.push(message);
        expect(found).toEqual(all);
      }),
    );
  });

  it("refuses a line past the limit before its end has come", () => {
    const lines = new Lines(10);
    expect([lines.take("one\ntw"), lines.take("o\n12345")]).toEqual([["one"], ["two"]]);
    expect(() => lines.take("678901")).toThrow("at most 10 characters");
  });
});

describe.skipIf(process.platform === "win32")("the link", () => {
  it("gives each of several clients its own answer, also one of megabytes", async () => {
    const browser = await link();
    const scripts = [
      "保存先😀".repeat(190_000),
      "\0".repeat(900_000),
      ...Array.from({ length: 20 }, (_, n) => `echo ${n}`),
    ];
    const answers = await Promise.all(scripts.map((script) => run(script)));
    expect(answers.map(({ stdout }, at) => stdout === scripts[at])).toEqual(scripts.map(() => true));
    expect(browser.mostBytes).toBeLessThan(1_000_000);
  });

  it("is open to this user alone, and to nobody without the token", async () => {
    const asked = [];
    await link(async (request) => asked.push(request));
    const [{ address, file, token }] = endpointsIn(home);
    expect([path.dirname(address), address, file].map((one) => statSync(one).mode & 0o777)).toEqual([
      0o700, 0o600, 0o600,
    ]);
    const socket = connect(address);
    socket.write(`${"0".repeat(token.length)}\n{"protocol":1,"type":"status"}\n`);
    expect(await text(socket)).toBe("");
    expect(asked).toEqual([]);
  });

  it("trusts no folder that others can write to", async () => {
    await link();
    chmodSync(computer.at("link"), 0o777);
    await expect(run("ls")).rejects.toThrow("Other users can write");
  });

  it("works where the home's path is too long for a socket", async () => {
    home = computer.folder("long-".repeat(25));
    await link();
    expect(await run("ls")).toEqual({ stdout: "ls" });
  });

  it("says so when the browser is closed, leaves nothing behind, and finds the next one", async () => {
    await (await link()).close();
    expect(readdirSync(computer.at("link"))).toEqual([]);
    await expect(run("ls")).rejects.toMatchObject({
      fault: "unreachable",
      message: expect.stringContaining("Open the browser"),
    });
    await link();
    expect(await run("ls")).toEqual({ stdout: "ls" });
  });

  it("ends, and hangs up on its clients, once disconnect has removed its socket", async () => {
    const browser = await link(() => new Promise(() => rmSync(computer.at("link"), { recursive: true })));
    await expect(run("sleep 100")).rejects.toThrow("before Baton had answered");
    await browser.ended;
  });

  it("passes over what a killed host has left", async () => {
    await link();
    computer.write(
      "link/0.json",
      JSON.stringify({ browser: "chrome", pid: 1, address: computer.at("link/0.sock"), token: "" }),
    );
    expect(await run("ls")).toEqual({ stdout: "ls" });
  });

  it("does not hang when the browser closes during a request, or freezes", async () => {
    const closing = await link(() => closing.close());
    await expect(run("ls")).rejects.toThrow("before Baton had answered");
    (await link()).isFrozen = true;
    await expect(run("ls", { silenceMs: 50 })).rejects.toThrow("stopped answering");
    await expect(run("ls", { silenceMs: 600_000, patienceMs: 50 })).rejects.toThrow("stopped answering");
  });

  it("ends a client's work when it hangs up", async () => {
    const cancel = new AbortController();
    let released;
    await link((_, { lock }) => {
      released = navigator.locks.request(lock, () => "released");
      cancel.abort();
      return released;
    });
    await expect(run("sleep 100", { signal: cancel.signal })).rejects.toMatchObject({ name: "AbortError" });
    expect(await released).toBe("released");
  });

  it("never guesses between two browsers", async () => {
    await link();
    await link(async () => "firefox's", "firefox");
    await expect(run("ls")).rejects.toThrow(/linked in (chromium and firefox|firefox and chromium)/);
    expect(await run("ls", { browser: "firefox" })).toBe("firefox's");
    await expect(run("ls", { browser: "edge" })).rejects.toThrow("can't be reached in edge");
  });

  it("names what is wrong with a request, and goes on", async () => {
    await link();
    const open = await Link.open({ home });
    await expect(open.ask({ type: "note", text: " " })).rejects.toMatchObject({
      fault: "invalid",
      message: '"text": is empty',
    });
    await expect(open.ask({ type: "report", agent: "me", kind: "note", text: "x" })).rejects.toThrow('"agent"');
    await expect(open.ask({ type: "later" })).rejects.toThrow("newer than the extension");
    await expect(open.ask({ type: "status", protocol: 2 })).rejects.toThrow("newer than the extension");
    expect(await open.ask({ type: "run", script: "ls" })).toEqual({ stdout: "ls" });
    open.close();

    const [{ address, token }] = endpointsIn(home);
    const socket = connect(address).setEncoding("utf8");
    socket.write(`${token}\nnot json\n`);
    expect((await once(socket, "data"))[0]).toContain("not JSON");
    socket.destroy();
  });
});
