import { LONG_AGO, REPO, SHA } from "./github.js";

const RUN = `/${REPO}/actions/runs/41`;
const FAILED = '<svg class="octicon-x-circle-fill" aria-label="failed: "></svg>';
const TIME = `<relative-time datetime="${LONG_AGO}"></relative-time>`;

const annotation = ({ source, text, isError }) => `<annotation-message>
  ${isError ? FAILED : '<svg class="octicon-alert"></svg>'}<strong>${source}</strong>
  <div data-target="annotation-message.annotationContainer">${text}</div><button>Show more</button>
</annotation-message>`;

const framed = (path, title, content) => ({
  url: `https://github.com${path}`,
  title: `${title} · ${REPO}@${SHA.slice(0, 7)}`,
  body: `<div data-url="${RUN}/header_partial">
    <span class="PageHeader-parentLink-label">Tests</span><span class="actions-workflow-runs-status">${FAILED}</span>
    <h1><span class="markdown-title">${title}</span> <span>#12</span></h1>
  </div>${content}`,
});

const graphJob = ({ name, isFailed }) =>
  `<streaming-graph-job>${isFailed ? FAILED : ""}<span data-target="streaming-graph-job.name">${name}</span></streaming-graph-job>`;

export const failedRunPage = ({ title, jobs, annotations }) =>
  framed(
    RUN,
    title,
    `<div aria-label="Workflow run summary">${TIME} <a class="branch-name">main</a> Status Failure</div>
    ${jobs.map(graphJob).join("")}${annotations.map(annotation).join("")}`,
  );

export const failedJobPage = ({ title, job, step }) =>
  framed(
    `${RUN}/job/52`,
    title,
    `<span class="CheckRun-log-title">
      <a id="check-step-header-title">${job}</a> <span class="js-updatable-content">failed ${TIME}</span>
    </span>
    <check-step data-name="Set up job" data-conclusion="success" data-log-url="/${REPO}/commit/${SHA}/checks/52/logs/1"></check-step>
    <check-step id="log" data-name="${step}" data-conclusion="failure"></check-step>`,
  );

export const logLine = (text) =>
  `<div class="js-check-step-line ${text.startsWith("Error") ? "log-line-error" : ""}"><a>1</a><span class="js-check-line-content">${text}</span></div>`;
