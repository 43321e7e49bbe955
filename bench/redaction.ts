// Measures redaction on made-up secrets and on look-alikes: npm run bench:redaction -- [--verbose]
import { groupBy } from "../lib/events/group-by";
import { redact } from "../lib/events/redact";
import { first } from "./redaction/first";
import { isRight, trialsOf } from "./redaction/make";
import { second } from "./redaction/second";

const OUTCOMES = { keys: "keys removed", named: "named secrets removed", lookAlikes: "look-alikes left alone" };

for (const [set, cases] of Object.entries({ first, second }))
  for (const [kind, trials] of Object.entries(trialsOf(cases))) {
    const wrong = trials.filter((trial) => !isRight(trial, redact(trial.text)));
    const right = trials.length - wrong.length;
    console.log(
      `${set}: ${right} of ${trials.length} ${OUTCOMES[kind as keyof typeof OUTCOMES]} (${((100 * right) / trials.length).toFixed(1)}%)`,
    );
    if (process.argv.includes("--verbose"))
      for (const [name, { length }] of groupBy(wrong, (trial) => trial.name))
        console.log(`  ${length} × ${JSON.stringify(name)}`);
  }
