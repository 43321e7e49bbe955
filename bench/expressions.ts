// Looks for work that grows faster than its text: npm run bench:expressions -- [--only expressions|stages] [--length N]
import { parseArgs } from "node:util";
import { findExpressions } from "../scripts/expressions/find";
import { processorTime, slowTextFor, WORST_GROWTH } from "./expressions/probe";
import { hostileTexts } from "./expressions/texts";
import { installWebLocks } from "./web-locks";

/** Below this, growth is lost in the noise of compiling and of collecting garbage. */
const NOTICEABLE_MS = 300;

const { values } = parseArgs({ options: { only: { type: "string" }, length: { type: "string", default: "1000000" } } });
installWebLocks();

function fail(finding: string): void {
  console.log(finding);
  process.exitCode = 1;
}

if (values.only !== "stages") {
  const expressions = await findExpressions();
  for (const expression of expressions) {
    const slow = slowTextFor(expression);
    if (slow) fail(`${expression.file}:${expression.line} is slow on ${JSON.stringify(slow)}`);
  }
  console.log(`${expressions.length} expressions tried.`);
}

if (values.only !== "expressions") {
  const { STAGES } = await import("./expressions/stages");
  async function costsOf(text: string): Promise<number[]> {
    const costs: number[] = [];
    for (const stage of Object.values(STAGES)) {
      const before = process.cpuUsage();
      await stage(text);
      costs.push(processorTime(before));
    }
    return costs;
  }
  const [short, long] = [hostileTexts(Number(values.length) / 4), hostileTexts(Number(values.length))];
  const worst: Record<string, { ms: number; text: string }> = {};
  for (const [index, [name, text]] of long.entries()) {
    const [before, after] = [await costsOf(short[index]?.[1] ?? ""), await costsOf(text)];
    console.log(
      name,
      [before, after].map((costs) => `${Math.round(costs.reduce((a, b) => a + b))} ms`).join(", then "),
    );
    for (const [at, stage] of Object.keys(STAGES).entries()) {
      const [was, ms] = [Math.round(before[at] ?? 0), Math.round(after[at] ?? 0)];
      if (ms > NOTICEABLE_MS && ms > WORST_GROWTH * was) fail(`${stage} on ${name}: ${was} ms, then ${ms} ms`);
      if (ms >= (worst[stage]?.ms ?? 0)) worst[stage] = { ms, text: name };
    }
  }
  console.log(`${long.length} texts. The most processor time that a stage took:`);
  console.table(worst);
}
