import { parseLines } from "./json-lines.js";

/** Drives the scripting client of an open panel, in either browser. */
export function scriptingIn(panel) {
  const sh = (script) => panel.evaluate((text) => globalThis.baton.sh(text), script);
  const idle = () => panel.evaluate(() => globalThis.baton.idle());
  async function output(script) {
    const { stdout, stderr, exitCode } = await sh(script);
    if (exitCode !== 0) throw new Error(`${script}: exit ${exitCode}: ${stderr}`);
    return stdout;
  }
  async function events() {
    await idle();
    return parseLines(await output("cat /sys/fs/baton/events.jsonl"));
  }
  return {
    sh,
    idle,
    output,
    events,
    start: () => panel.evaluate(() => globalThis.baton.start()),
    texts: async () => (await events()).map((event) => event.text),
  };
}
