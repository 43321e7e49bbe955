import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { afterEach, beforeEach, describe, expect, it } from "vitest";
import { agentAround, agentNamed } from "@/companion/agents";
import { launcherText } from "@/companion/connect/host-files";
import { mcpServerSettings, mcpSettingsText } from "@/companion/connect/mcp-settings";
import { placesOn } from "@/companion/connect/places";
import { Registration } from "@/companion/connect/registration";
import { commandLine } from "@/companion/quote";
import { CHROMIUM_ID, FIREFOX_ID } from "@/lib/link/names";
import { Wesh } from "@/lib/shell/wesh";
import { Computer } from "../../support/computer.js";

let computer;
let host;
const on = (platform, env) => ({ platform, env: { HOME: computer.home, ...env }, exists: existsSync });
const files = () => readdirSync(computer.home, { recursive: true }).sort();
const manifest = (folder) => JSON.parse(readFileSync(computer.at(folder, "baton_link.json"), "utf8"));
const WINDOWS = { platform: "win32", env: { LOCALAPPDATA: "C:\\Users\\保 存\\AppData\\Local" }, exists: () => false };

beforeEach(() => {
  computer = new Computer();
  host = computer.write("package/host.mjs", 'console.log("started")');
});
afterEach(() => computer.close());

it("allows the id that the extension's key gives", () => {
  const key = /"(MIIB[^"]+)"/.exec(readFileSync("wxt.config.ts", "utf8"))[1];
  const digest = createHash("sha256").update(key, "base64").digest("hex").slice(0, 32);
  expect(digest.replace(/./g, (digit) => String.fromCharCode(97 + Number.parseInt(digit, 16)))).toBe(CHROMIUM_ID);
});

describe.skipIf(process.platform === "win32")("connect", () => {
  it.each([
    [
      "linux",
      ".config",
      ["chromium", "google-chrome", "microsoft-edge", "BraveSoftware/Brave-Browser"],
      ".mozilla/native-messaging-hosts",
    ],
    [
      "darwin",
      "Library/Application Support",
      ["Chromium", "Google/Chrome", "Microsoft Edge", "BraveSoftware/Brave-Browser"],
      "Library/Application Support/Mozilla/NativeMessagingHosts",
    ],
  ])(
    "registers a host that starts for five browsers on %s, and disconnect leaves all as it was",
    (platform, settings, browsers, firefox) => {
      computer.write(`${settings}/${browsers[1]}/NativeMessagingHosts/another.json`, "{}");
      const registration = new Registration(on(platform, { BATON_HOME: computer.folder("it's $HOME") }));
      const before = files();
      expect(registration.gaps()).toHaveLength(5);
      registration.make(host);
      registration.make(host);
      expect(registration.gaps()).toEqual([]);
      for (const browser of browsers)
        expect(manifest(`${settings}/${browser}/NativeMessagingHosts`)).toMatchObject({
          name: "baton_link",
          type: "stdio",
          allowed_origins: [`chrome-extension://${CHROMIUM_ID}/`],
        });
      expect(manifest(firefox).allowed_extensions).toEqual([FIREFOX_ID]);
      expect(execFileSync(manifest(firefox).path, { env: { PATH: "" }, encoding: "utf8" })).toBe("started\n");
      expect(registration.undo()).toHaveLength(5);
      expect(files()).toEqual(before);
    },
  );

  it("remembers further profiles and ids, finds those of baton open, and notices a manifest that has gone", () => {
    computer.write(".local/share/baton/profiles/edge/Local State", "");
    computer.folder(".local/share/baton/profiles/edge/baton-edge");
    const registration = new Registration(on("linux"));
    registration.make(host, { profiles: [computer.folder("own")], ids: ["a".repeat(32)] });
    registration.make(host);
    for (const profile of ["own", ".local/share/baton/profiles/edge"])
      expect(manifest(`${profile}/NativeMessagingHosts`).allowed_origins).toHaveLength(2);
    rmSync(computer.at(".mozilla"), { recursive: true });
    expect(registration.gaps().map(({ title }) => title)).toEqual(["Firefox"]);
    registration.undo();
    expect(files().filter((file) => file.endsWith(".json"))).toEqual([]);
  });

  it("names a browser whose folder can't be written, and registers the rest", () => {
    computer.write(".mozilla", "");
    const outcomes = new Registration(on("linux")).make(host);
    expect(outcomes.filter(({ fault }) => fault).map(({ title }) => title)).toEqual(["Firefox"]);
    expect(manifest(".config/chromium/NativeMessagingHosts").name).toBe("baton_link");
  });
});

describe("on Windows", () => {
  it("has a key of the user's for each browser", () => {
    const folder = "C:\\Users\\保 存\\AppData\\Local\\baton\\host";
    expect(placesOn(WINDOWS).map(({ key, file }) => [key, file])).toEqual(
      ["Chromium", "Google\\Chrome", "Microsoft\\Edge", "BraveSoftware\\Brave-Browser", "Mozilla"].map((vendor) => [
        `HKCU\\Software\\${vendor}\\NativeMessagingHosts\\baton_link`,
        `${folder}\\${vendor === "Mozilla" ? "firefox" : "chromium"}.json`,
      ]),
    );
  });

  it("has a launcher that prints nothing, and keeps a percent sign in Node's path", () => {
    const lines = launcherText(WINDOWS, "C:\\100%\\node.exe").split("\r\n");
    expect(lines[0]).toBe("@echo off");
    expect(lines).toContain('set "node=C:\\100%%\\node.exe"');
  });
});

describe("the settings for agents", () => {
  it("pass the home on only where an agent would not find it", () => {
    expect(mcpServerSettings(on("linux"), "/node", "/baton.js")).toEqual({
      command: "/node",
      args: ["/baton.js", "mcp"],
    });
    expect(mcpServerSettings(on("linux", { XDG_DATA_HOME: "/data" }), "/node", "/baton.js").env).toEqual({
      BATON_HOME: "/data/baton",
    });
  });

  it("quote a path for each agent", () => {
    const text = mcpSettingsText({ command: "C:\\Program Files\\node.exe", args: ["b.js", "mcp"] }, WINDOWS);
    expect(text).toContain('claude mcp add baton --scope user -- "C:\\Program Files\\node.exe" "b.js" mcp');
    expect(text).toContain('"command": "C:\\\\Program Files\\\\node.exe"');
    expect(text).toContain('command = "C:\\\\Program Files\\\\node.exe"');
  });
});

it("passes any word to Baton's shell as text", async () => {
  const words = [
    "$(echo ran)",
    "`echo ran`",
    "it's",
    'a "b"',
    "*",
    "~",
    "a\nb",
    "; echo ran",
    "{a,b}",
    "\\",
    "",
    "#",
    "保存先",
    "a=~",
  ];
  const { stdout } = await new Wesh(undefined).run(commandLine(["printf", "[%s]", ...words]));
  expect(stdout).toBe(words.map((word) => `[${word}]`).join(""));
});

it("knows an agent by its name or its variables, and lets none choose its own name", () => {
  expect(["claude-code", "cursor-vscode", "codex-mcp-client", "Me", undefined].map(agentNamed)).toEqual([
    "claude-code",
    "cursor",
    "codex",
    "agent",
    "agent",
  ]);
  expect([{ CLAUDECODE: "1" }, { CODEX_HOME: "/codex" }].map(agentAround)).toEqual(["claude-code", undefined]);
});
