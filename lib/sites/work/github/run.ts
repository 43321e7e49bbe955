import { clip } from "../../../text/fold";
import type { Finding, Item } from "../work-site";
import { collectErrors } from "./job-log";
import { JOB, RUN } from "./layout";
import { all, saysPublic, textOf, timeIn, titleParts } from "./page";
import { ORIGIN, placeAt, type RunPlace } from "./place";
import { listed, paragraphs } from "./prose";

const ERRORS = { most: 20, longest: 1500 };
/** Most warnings are about deprecations, and are not the cause. */
const WARNINGS = { most: 5, longest: 300 };

const CONCLUSIONS: [RegExp, string][] = [
  [/fail|x-circle/i, "failed"],
  [/succe|check-circle/i, "succeeded"],
  [/cancel|octicon-stop/i, "was cancelled"],
  [/timed out/i, "timed out"],
  [/skip/i, "was skipped"],
];

const conclusionIn = (status: string): string | undefined => CONCLUSIONS.find(([words]) => words.test(status))?.[1];

function annotations(): string {
  const boxes = all(RUN.annotation);
  const list = (heading: string, isError: boolean, { most, longest }: typeof ERRORS): string => {
    const sources = new Map<string, Set<string>>();
    for (const box of boxes.filter((one) => Boolean(one.querySelector(RUN.failed)) === isError)) {
      const message = clip(box.querySelector(RUN.annotationText)?.textContent?.trim() ?? "", longest);
      const source = textOf(box.querySelector(RUN.annotationSource));
      if (message) sources.set(message, (sources.get(message) ?? new Set<string>()).add(source));
    }
    const lines = [...sources].map(([message, from]) => [[...from].join(", "), message].filter(Boolean).join(": "));
    return listed(heading, lines.slice(0, most));
  };
  return paragraphs(list("Errors:", true, ERRORS), list("Warnings:", false, WARNINGS));
}

function summaryItem(url: string): Item {
  const icon = document.querySelector(RUN.status);
  const summary = document.querySelector(RUN.summary);
  const status = /Status (\w+)/.exec(textOf(summary))?.[1];
  const conclusion = conclusionIn(`${status} ${icon?.getAttribute("aria-label")} ${icon?.getAttribute("class")}`);
  const workflow = textOf(document.querySelector(RUN.workflow));
  const branch = textOf(summary?.querySelector(RUN.branch));
  const failed = all(RUN.job)
    .filter((job) => job.querySelector(RUN.failed))
    .map((job) => textOf(job.querySelector(RUN.jobName) ?? job));
  const text = paragraphs(
    `Run${workflow && ` of "${workflow}"`}${branch && ` on \`${branch}\``} ${conclusion ?? "has not finished"}.`,
    // Until the end, each job that finished would make a new event.
    conclusion && paragraphs(listed("Failed jobs:", failed), annotations()),
  );
  return { id: "run", kind: "ci_run", actor: "other", at: timeIn(summary), text, link: url };
}

function jobItems(url: string, logs: Map<string, Map<string, string>>): Item[] {
  const header = document.querySelector(JOB.header);
  const name = textOf(header?.querySelector(JOB.name));
  // The address may already name the next job of the run.
  const id =
    /\/checks\/(\d+)\//.exec(document.querySelector(JOB.step)?.getAttribute("data-log-url") ?? "")?.[1] ??
    /\/runs\/(\d+)\/header/.exec(header?.querySelector(JOB.status)?.getAttribute("data-url") ?? "")?.[1];
  const failed = all(JOB.failedStep).map((step) => step.getAttribute("data-name") ?? "");
  const conclusion =
    conclusionIn(textOf(header?.querySelector(JOB.status) ?? header).replace(name, "")) ??
    (failed.length ? "failed" : undefined);
  const text = paragraphs(
    `Job${name && ` "${name}"`} ${conclusion ?? "has not finished"}.`,
    conclusion && paragraphs(listed("Failed steps:", failed), annotations()),
  );
  const key = `job-${id ?? name}`;
  const errors = logs.get(key) ?? new Map<string, string>();
  logs.set(key, errors);
  collectErrors(errors);
  const shared = { kind: "ci_run", actor: "other", at: timeIn(header), link: id ? `${url}/job/${id}` : url } as const;
  return [{ ...shared, id: key, text }, ...(errors.size ? [{ ...shared, blocks: [...errors.values()] }] : [])];
}

/** The run that the document shows, if it is this place's. */
function runShown({ repo, run, sha }: RunPlace): string | undefined {
  const named = titleParts();
  if ((named.repo ?? repo) !== repo || (sha && named.sha && !sha.startsWith(named.sha))) return undefined;
  const self = document.querySelector(RUN.selfLink)?.getAttribute("data-url");
  const shown = placeAt(self ?? location.href);
  return shown?.kind === "run" && shown.repo === repo && (run ?? shown.run) === shown.run ? shown.run : undefined;
}

/** Reads a run and its jobs through one stay. */
export function runReader(): (place: RunPlace) => Finding[] {
  const logs = new Map<string, Map<string, string>>();
  return (place) => {
    const run = runShown(place);
    const isJob = document.querySelector(`${JOB.header}, ${JOB.step}`) !== null;
    if (!run || !(isJob || document.querySelector(`${RUN.summary}, ${RUN.job}`))) return [];
    const { repo } = place;
    const url = `${ORIGIN}/${repo}/actions/runs/${run}`;
    const title = textOf(document.querySelector(RUN.title)) || titleParts().subject;
    const items = isJob ? jobItems(url, logs) : [summaryItem(url)];
    return [{ container: `${repo}/runs/${run}`, title, url, isPublic: saysPublic(repo), items }];
  };
}
