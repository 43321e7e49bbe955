import { parseArgs } from "node:util";
import { InputError } from "./cases";

const USAGE = `Usage: npm run bench:quality -- [--write] [--verbose] [--budgets N,N…] [--reader-budget N] [--reader-questions N] FOLDER…
       npm run bench:quality -- --tune FOLDER…`;

const OPTIONS = {
  write: { type: "boolean" },
  verbose: { type: "boolean" },
  tune: { type: "boolean" },
  budgets: { type: "string", default: "125,250,500,1000,2000" },
  "reader-budget": { type: "string" },
  "reader-questions": { type: "string" },
} as const;

function countIn(text: string, option: string): number {
  if (!/^[1-9]\d{0,5}$/.test(text)) throw new InputError(`--${option} takes 1 to 999999, not "${text}".`);
  return Number(text);
}

function parsed(args: string[]) {
  try {
    return parseArgs({ args, options: OPTIONS, allowPositionals: true });
  } catch (error) {
    throw new InputError(`${(error as Error).message}\n${USAGE}`);
  }
}

export function optionsIn(args: string[], hasReader: boolean) {
  const { values, positionals: folders } = parsed(args);
  if (!folders.length) throw new InputError(USAGE);
  const budgets = [...new Set(values.budgets.split(",").map((text) => countIn(text, "budgets")))];
  const [budget, questions] = (["reader-budget", "reader-questions"] as const).map((option) => {
    const text = values[option];
    if (text !== undefined && !hasReader) throw new InputError(`--${option} needs a reader: set BATON_MODEL_ADDRESS.`);
    return text === undefined ? undefined : countIn(text, option);
  });
  if (budget && !budgets.includes(budget))
    throw new InputError(`--reader-budget must be one of ${budgets.join(", ")}.`);
  return {
    folders,
    budgets,
    reader: { budget, questions },
    isVerbose: values.verbose,
    writes: values.write,
    tunes: values.tune,
  };
}
