import { execFile } from "node:child_process";
import { cpSync, readdirSync } from "node:fs";
import path from "node:path";
import { promisify } from "node:util";
import { test } from "../support/linked.js";
import { expect, NOT_IN_CI, talk } from "../support/test.js";

const run = async (command, words, options) => (await promisify(execFile)(command, words, options)).stdout.trim();
/** As in a terminal, and not as in a script that npm runs, which would inherit this checkout's settings. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(?!config_(registry|cache|userconfig)$)/.test(name)),
);
env.PATH = env.PATH.split(path.delimiter)
  .filter((folder) => !folder.includes("node_modules"))
  .join(path.delimiter);

/** A repository with what this checkout would commit, and nothing that it has built. */
function copyOfSource(computer) {
  const { folder, git } = computer.repository("source");
  git(`--work-tree=${process.cwd()}`, "add", "-A");
  git("commit", "-q", "-m", "Baton");
  git("reset", "-q", "--hard");
  return folder;
}

async function expectWorking(command, computer, openBrowser) {
  const baton = (...words) => run(command, words, { env: computer.env, cwd: computer.home });
  const [build, forFirefox] = [await baton("path"), await baton("path", "firefox")];
  for (const folder of [build, forFirefox]) expect(folder.startsWith(computer.at("installed"))).toBe(true);
  await baton("connect");
  expect(await baton("doctor").catch(({ stdout }) => stdout)).toContain("The native host starts.");
  const agent = await computer.agent("cursor", { args: [command, "mcp"] });
  expect((await agent.listTools()).tools).toHaveLength(4);

  const browser = await openBrowser({ build });
  await browser.start();
  await talk(browser, "chatgpt");
  const claude = await browser.sites.open("claude");
  await expect.poll(() => claude.draft()).toMatch(/^«Baton packet.*I decided:\n- We'll go with DuckDB/s);
}

test("the tarball installs into an empty folder with no network, and its extension hands work over", async ({
  computer,
  openBrowser,
}) => {
  test.setTimeout(400_000);
  const source = copyOfSource(computer);
  // The other test has npm build it.
  for (const build of ["chrome-mv3", "firefox-mv3", "companion"])
    cpSync(path.join(".output", build), path.join(source, ".output", build), { recursive: true });
  const tarball = await run("npm", ["pack", "--silent", "--ignore-scripts"], { cwd: source, env });
  const installed = computer.folder("installed");
  await run("npm", ["install", "--offline", "--prefix", installed, path.join(source, tarball)], {
    cwd: installed,
    env,
  });
  expect(readdirSync(path.join(installed, "node_modules")).filter((name) => !name.startsWith("."))).toEqual(["baton"]);
  await expectWorking(path.join(installed, "node_modules/.bin/baton"), computer, openBrowser);
});

// npm builds it with dependencies from its cache or the registry.
test(
  "a global install from a git URL builds itself, and its extension hands work over",
  NOT_IN_CI,
  async ({ computer, openBrowser }) => {
    test.setTimeout(600_000);
    const [source, installed] = [copyOfSource(computer), computer.folder("installed")];
    await run("npm", ["install", "--global", "--prefix", installed, `git+file://${source}`], { cwd: installed, env });
    await expectWorking(path.join(installed, "bin/baton"), computer, openBrowser);
  },
);
