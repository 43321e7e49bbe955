import { fenced } from "../../../text/fences";
import { clip } from "../../../text/fold";
import { JOB } from "./layout";
import { all, textOf } from "./page";

/** An error line is often only an exit code, and its cause is just above. */
const LEAD_LINES = 12;
const MOST_ERRORS = 20;
const LONGEST_LINE = 500;

const isError = (line: Element): boolean => line.matches(JOB.errorLine) || line.querySelector(JOB.errorLine) !== null;

const contentOf = (line: Element): string =>
  clip((line.querySelector(JOB.lineText) ?? line).textContent?.trimEnd() ?? "", LONGEST_LINE);

/** Adds the errors now loaded to `errors`. Rows come and go with scrolling, so each keeps its first reading. */
export function collectErrors(errors: Map<string, string>): void {
  for (const step of all(JOB.step).filter((one) => one.querySelector(JOB.errorLine))) {
    const name = step.getAttribute("data-name");
    const lines = all(JOB.line, step);
    let next = 0;
    for (const [index, line] of lines.entries()) {
      if (!isError(line)) continue;
      const key = `${name}\n${textOf(line)}`;
      if (!errors.has(key) && errors.size < MOST_ERRORS) {
        const passage = lines.slice(Math.max(next, index - LEAD_LINES), index + 1).map(contentOf);
        errors.set(key, `Log of step "${name}":\n${fenced(passage.join("\n"))}`);
      }
      next = index + 1;
    }
  }
}
