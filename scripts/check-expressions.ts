import { analyse } from "scslre";
import { findExpressions } from "./expressions/find";

const expressions = await findExpressions();
const findings = expressions.flatMap((expression) =>
  analyse(expression)
    .reports.slice(0, 1)
    .map(({ character, exponential }) => {
      const growth = exponential ? "exponential" : "quadratic";
      return `${expression.file}:${expression.line} may take ${growth} time on a run of ${JSON.stringify(character.pick)}: /${expression.source.slice(0, 200)}/`;
    }),
);
if (findings.length > 0) {
  console.error(
    `${findings.join("\n")}\nGive the repetition a limit, or keep it from starting inside a run: (?<!x)x+$`,
  );
  process.exitCode = 1;
} else {
  console.log(`${expressions.length} regular expressions, none found to backtrack.`);
}
