import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { openBaton } from "../../../companion/open/open-baton";

let root;
let printed;
const at = (file) => path.join(root, file);
const read = (file) => readFileSync(at(file), "utf8");
const open = (...extraArguments) => openBaton(at("build"), extraArguments);

function write(file, text = "", options = {}) {
  mkdirSync(path.dirname(at(file)), { recursive: true });
  writeFileSync(at(file), text, options);
}

function installBrowser(name, script) {
  write(name, `#!${process.execPath}\nconst fs = require("node:fs");\n${script}`, { mode: 0o755 });
  vi.stubEnv("CHROMIUM_PATH", at(name));
}

/** Answers in two pieces, as a pipe may deliver it, then lives on for `lifetime` milliseconds. */
const chromeAnswering = (answer, lifetime) => `
  const request = Buffer.alloc(4096);
  const text = request.toString("utf8", 0, fs.readSync(3, request) - 1);
  fs.writeFileSync(__dirname + "/request", text);
  const reply = JSON.stringify({ id: JSON.parse(text).id, ...${JSON.stringify(answer)} });
  fs.writeSync(4, reply.slice(0, 5));
  setTimeout(() => fs.writeSync(4, reply.slice(5) + "\\0"), 20);
  setTimeout(() => {}, ${lifetime});`;

// The stand-in browsers are scripts with a #! line, which Windows cannot run.
describe.skipIf(process.platform === "win32")("opening Baton", { timeout: 20_000 }, () => {
  beforeEach(() => {
    root = mkdtempSync(path.join(tmpdir(), "baton-open-"));
    printed = "";
    for (const method of ["log", "error"]) {
      vi.spyOn(console, method).mockImplementation((line) => {
        printed += `${line}\n`;
      });
    }
    vi.stubEnv("DISPLAY", "unused");
    vi.stubEnv("BATON_PROFILE", at("profile"));
    write("build/manifest.json", "{}");
    write("build/background.js", "first");
    installBrowser("chromium", 'fs.writeFileSync(__dirname + "/arguments", process.argv.join("\\n"));');
  });

  afterEach(() => {
    vi.restoreAllMocks();
    vi.unstubAllEnvs();
    rmSync(root, { recursive: true });
  });

  it("loads a copy of the build and passes extra arguments on", async () => {
    expect(await open("--lang=ja")).toBe(0);
    expect(read("profile/baton-chromium/background.js")).toBe("first");
    expect(read("arguments")).toContain(`--load-extension=${at("profile/baton-chromium")}`);
    expect(read("arguments")).toMatch(/--lang=ja$/);
    expect(printed).toContain(`New profile: ${at("profile")}`);
  });

  it("forgets the cached worker only when the code has changed, and never the data", async () => {
    const cached = "profile/Default/Service Worker/ScriptCache/script";
    const data = ["profile/Default/IndexedDB/events", "profile/Default/Service Worker/CacheStorage/model"];
    await open();
    for (const file of [cached, ...data]) write(file);
    await open();
    expect(existsSync(at(cached))).toBe(true);

    write("build/background.js", "second");
    await open();
    expect(existsSync(at(cached))).toBe(false);
    expect(data.filter((file) => existsSync(at(file)))).toEqual(data);
  });

  it("leaves the files of an open browser alone, but not those of one that crashed", async () => {
    await open();
    write("build/background.js", "second");
    symlinkSync(`my-host-${process.pid}`, at("profile/SingletonLock"));
    expect(await open()).toBe(0);
    expect(printed).toContain("already open");
    expect(read("profile/baton-chromium/background.js")).toBe("first");

    rmSync(at("profile/SingletonLock"));
    symlinkSync("my-host-99999999", at("profile/SingletonLock"));
    await open();
    expect(read("profile/baton-chromium/background.js")).toBe("second");
  });

  it("asks Chrome to load the extension through the pipe", async () => {
    installBrowser("google-chrome", chromeAnswering({ result: {} }, 100));
    expect(await open()).toBe(0);
    expect(JSON.parse(read("request"))).toMatchObject({
      method: "Extensions.loadUnpacked",
      params: { path: at("profile/baton-chrome") },
    });
  });

  it("closes a Chrome that refuses the extension, and says why", async () => {
    installBrowser("google-chrome", chromeAnswering({ error: { message: "Blocked by policy" } }, 60_000));
    expect(await open()).toBe(1);
    expect(printed).toMatch(/Blocked by policy.*Load unpacked/s);
  });

  it.each(["chromium", "google-chrome"])("says why %s failed, and how to load Baton by hand", async (name) => {
    installBrowser(name, 'console.error("Missing X server"); process.exit(3);');
    expect(await open()).toBe(1);
    expect(printed).toMatch(/exit code 3.*Missing X server.*Load unpacked/s);
  });

  it.each(["chromium", "google-chrome"])("says so when %s is not a program", async (name) => {
    write(`text/${name}`);
    vi.stubEnv("CHROMIUM_PATH", at(`text/${name}`));
    expect(await open()).toBe(1);
    expect(printed).toContain("could not be started");
  });

  it("asks for a build when there is none", async () => {
    rmSync(at("build"), { recursive: true });
    expect(await open()).toBe(1);
    expect(printed).toContain("npm run build");
  });

  it.runIf(process.platform === "linux")("gives the steps by hand when there is no display", async () => {
    vi.stubEnv("DISPLAY", "");
    vi.stubEnv("WAYLAND_DISPLAY", "");
    expect(await open()).toBe(69);
    vi.stubEnv("npm_lifecycle_event", "start");
    expect(await open()).toBe(0);
    expect(printed).toContain(`Load unpacked and choose ${at("build")}`);
    expect(existsSync(at("profile"))).toBe(false);
  });
});
