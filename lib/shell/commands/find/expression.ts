import { UsageError } from "../errors";
import type { Call } from "../tool";
import { findActions } from "./actions";
import { findTests, type Test } from "./tests";

/** What `find`'s expression asks for. `-prune` and `-quit` set `verdict` while `test` runs. */
export interface Plan {
  test: Test;
  minDepth: number;
  maxDepth?: number;
  isDepthFirst: boolean;
  verdict?: "skip" | "quit";
  atEnd: (() => Promise<void>)[];
}

const TRUE: Test = () => true;

export async function planOf(call: Call, words: string[]): Promise<Plan> {
  const plan: Plan = { test: TRUE, minDepth: 0, isDepthFirst: false, atEnd: [] };
  let [current, hasAction] = ["", false];

  function next(): string {
    const word = words.shift();
    if (word === undefined) throw new UsageError(`missing argument to '${current}'`);
    return word;
  }
  function depth(): number {
    const word = next();
    if (!/^\d+$/.test(word)) throw new UsageError(`${current} takes a whole number, not '${word}'`);
    return Number(word);
  }
  const skips = (...names: string[]): boolean => names.includes(words[0] ?? "") && Boolean(words.shift());
  const set = (change: Partial<Plan>): Test => Object.assign(plan, change) && TRUE;
  const actions = findActions(call, next, (work) => plan.atEnd.push(work));
  const primaries: ReturnType<typeof findTests> = {
    ...findTests(call, next),
    ...actions,
    "-maxdepth": () => set({ maxDepth: depth() }),
    "-mindepth": () => set({ minDepth: depth() }),
    "-depth": () => set({ isDepthFirst: true }),
    "-prune": () => () => Boolean(set({ verdict: "skip" })),
    "-quit": () => () => Boolean(set({ verdict: "quit" })),
  };

  async function operand(): Promise<Test> {
    current = next();
    if (current === "!" || current === "-not") {
      const negated = await operand();
      return async (found) => !(await negated(found));
    }
    if (current === "(") {
      const inner = await either();
      if (!skips(")")) throw new UsageError("missing ')'");
      return inner;
    }
    const primary = current.startsWith("-") ? primaries[current] : undefined;
    if (!primary)
      throw new UsageError(
        current.startsWith("-") ? `unknown predicate '${current}'` : `paths must precede expression: '${current}'`,
      );
    hasAction ||= current in actions;
    plan.isDepthFirst ||= current === "-delete";
    return primary();
  }
  async function both(): Promise<Test> {
    const left = await operand();
    if (!words.length || ["-o", "-or", ")"].includes(words[0] ?? "")) return left;
    skips("-a", "-and");
    const right = await both();
    return async (found) => (await left(found)) && plan.verdict !== "quit" && right(found);
  }
  async function either(): Promise<Test> {
    const left = await both();
    if (!skips("-o", "-or")) return left;
    const right = await either();
    return async (found) => (await left(found)) || right(found);
  }

  const test = words.length ? await either() : TRUE;
  if (words.length) throw new UsageError(`unexpected '${words[0]}'`);
  const print = hasAction ? TRUE : (actions["-print"]?.() ?? TRUE);
  plan.test = async (found) => (await test(found)) && plan.verdict !== "quit" && print(found);
  return plan;
}
