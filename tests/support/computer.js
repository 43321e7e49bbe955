import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";

const BUILT_COMMAND = path.resolve(".output/companion/baton.js");

/** A home folder made for one test, and the built `baton` command run in it. Nothing of the real home is read. */
export class Computer {
  home = realpathSync(mkdtempSync(path.join(tmpdir(), "baton-")));
  env = { PATH: process.env.PATH, HOME: this.home, GIT_CONFIG_NOSYSTEM: "1" };
  #running = new Set();
  #clients = [];

  constructor(command = BUILT_COMMAND) {
    this.command = command;
  }

  at = (...names) => path.join(this.home, ...names);

  folder(name) {
    mkdirSync(this.at(name), { recursive: true });
    return this.at(name);
  }

  write(name, content) {
    mkdirSync(path.dirname(this.at(name)), { recursive: true });
    writeFileSync(this.at(name), content);
    return this.at(name);
  }

  /** Adds records to a file of JSON Lines. */
  append(name, records) {
    mkdirSync(path.dirname(this.at(name)), { recursive: true });
    appendFileSync(this.at(name), records.map((record) => `${JSON.stringify(record)}\n`).join(""));
  }

  /** Starts `baton`. What it has printed so far is in `stdout` and `stderr`. */
  start(words, { input = "", env, cwd = this.home } = {}) {
    const child = spawn(process.execPath, [this.command, ...words], { cwd, env: { ...this.env, ...env } });
    const run = { child, stdout: "", stderr: "" };
    for (const name of ["stdout", "stderr"])
      child[name].setEncoding("utf8").on("data", (text) => {
        run[name] += text;
      });
    child.stdin.on("error", () => undefined).end(input);
    run.ended = once(child, "close").then(([code]) => {
      this.#running.delete(run);
      return { code, stdout: run.stdout, stderr: run.stderr };
    });
    run.stop = (signal = "SIGINT") => {
      child.kill(signal);
      return run.ended;
    };
    this.#running.add(run);
    return run;
  }

  run = (words, options) => this.start(words, options).ended;

  /** What a command prints, if it succeeds. */
  output = async (words, options) => {
    const { code, stdout, stderr } = await this.run(words, options);
    if (code !== 0) throw new Error(`baton ${words.join(" ")}: exit ${code}: ${stderr}${stdout}`);
    return stdout;
  };

  json = async (words, options) => JSON.parse(await this.output([words[0], "--json", ...words.slice(1)], options));

  /** The SDK's client, connected to `baton mcp` under an agent's name. */
  async agent(name, { cwd = this.home, args = [this.command, "mcp"], roots, ...options } = {}) {
    const client = new Client({ name, version: "1" }, { capabilities: roots ? { roots: {} } : {}, ...options });
    if (roots) client.setRequestHandler("roots/list", () => ({ roots }));
    await client.connect(new StdioClientTransport({ command: process.execPath, args, cwd, env: this.env }));
    this.#clients.push(client);
    client.call = async (tool, input = {}) => {
      const { content, isError } = await client.callTool({ name: tool, arguments: input });
      return { text: content[0].text, isError };
    };
    return client;
  }

  /** A new repository. `commit` changes one file; `options` are git's, such as `--author`. */
  repository(name, remote) {
    const folder = this.folder(name);
    const git = (...words) =>
      execFileSync("git", words, { cwd: folder, env: this.env, encoding: "utf8", stdio: "pipe" });
    git("init", "-q", "-b", "main");
    git("config", "user.name", "User");
    git("config", "user.email", "user@example.com");
    if (remote) git("remote", "add", "origin", remote);
    const commit = (message, file = "README.md", ...options) => {
      this.append(path.join(name, file), [message]);
      git("add", "-A");
      git("commit", "-q", "-m", message, ...options);
      return git("rev-parse", "HEAD").trim();
    };
    return { folder, git, commit };
  }

  async close() {
    await Promise.all([
      ...this.#clients.map((one) => one.close()),
      ...[...this.#running].map((run) => run.stop("SIGKILL")),
    ]);
    rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
  }
}
