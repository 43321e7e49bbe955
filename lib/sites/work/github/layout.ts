// A class named `Name-module__part__hash` gets a new hash with each release, so only its start is matched.

export const SESSION = {
  seen: "2026-08",
  viewer: 'meta[name="user-login"]',
  repo: 'meta[name="octolytics-dimension-repository_nwo"]',
  isPublic: 'meta[name="octolytics-dimension-repository_public"]',
  repoLink: "#repository-container-header strong a",
  repoLabel: "#repository-container-header .Label",
  embedded: 'script[data-target="react-app.embeddedData"]',
  time: "relative-time[datetime]",
};

export const HEADER = {
  seen: "2026-03",
  issueViewer: '[data-testid="issue-viewer-container"]',
  title: '[data-testid="issue-title"], h1 .markdown-title, h1 .js-issue-title',
  state: '[data-testid="header-state"], [class*="prc-StateLabel-StateLabel"], .gh-header-meta .State, .State',
  /** Base, then head. */
  branches: '[class*="PullRequestHeaderSummary"] a[href*="/tree/"], .gh-header-meta .commit-ref',
  classicBase: ".base-ref",
  classicHead: ".head-ref",
  /** Each has an address that names the conversation it is part of. */
  selfLinks:
    '[data-testid="issue-body-header-link"], .js-discussion [id^="issue-"] form.js-comment-update, .js-discussion [data-url*="/partials/body"]',
};

export const REACT_TIMELINE = {
  seen: "2025-09",
  description: '[data-testid="issue-body"]',
  comment: '.react-issue-comment, [data-testid^="comment-viewer-outer-box"]',
  anchor: '[id^="issuecomment-"]',
  permalink: 'a[href*="#issue"]:has(relative-time), [data-testid="issue-body-header-link"]',
  author: '[data-testid="issue-body-header-author"], [data-testid="avatar-link"]',
  body: '[data-testid="markdown-body"], .markdown-body',
};

export const CLASSIC_TIMELINE = {
  seen: "2026-03",
  entry:
    '.js-discussion :is([id^="issue-"], [id^="issuecomment-"], [id^="pullrequestreview-"]), [id^="discussion_r"], .review-comment[id^="r"]',
  author: "a.author",
  body: ".js-comment-body, .comment-body",
  review: '[id^="pullrequestreview-"]',
  verdict: ".TimelineItem-body",
  lineComment: '.review-comment, [id^="discussion_r"]',
  thread: ".review-thread-component, .js-resolvable-timeline-thread-container",
  threadFile: 'summary a, .file-header a, a[href*="#diff-"]',
  file: ".file[data-path], .file[data-tagsearch-path]",
  pending: ".js-pending-review-comment, .is-pending, .pending-review",
  label: ".Label",
  hidden: ".minimized-comment:not(.d-none)",
  merge: ".js-discussion .TimelineItem:has(> .TimelineItem-badge .octicon-git-merge)",
};

export const WRITING = {
  seen: "2026-03",
  /** Rendered text in here is a preview. */
  editor: 'form, slash-command-expander, .js-preview-body, [class*="CommentBox-module"], [class*="MarkdownEditor"]',
  noise: "clipboard-copy, tool-tip, form, .zeroclipboard-container, .js-apply-changes, .blob-num, .email-hidden-toggle",
  submitArea:
    'form, [role="dialog"], [data-testid="comment-composer"], [data-testid="mergebox-partial"], [class*="AddCommentEditor"]',
};

export const DIFF = {
  seen: "2026-09",
  fileName: '[class*="DiffFileHeader-module__file-name"]',
  classicFile: ".file[data-path], .file-header[data-path]",
};

export const COMMIT = {
  seen: "2026-10",
  subject: '[class*="CommitHeader-module__commitMessageContainer"] .ws-pre-wrap, .commit-title',
  body: ".extended-commit-description-container, .commit-desc",
  attribution: '[class*="CommitAttribution-module__CommitAttributionContainer"], .commit-meta',
  author: 'a[href*="author="], a[data-testid="avatar-icon-link"], .commit-author',
  browse: 'a[href*="/tree/"]',
  /** Above a file. */
  latest: '[data-testid="latest-commit"]',
  latestLink: 'a[href*="/commit/"]',
};

export const FILE = {
  seen: "2026-08",
  name: "#file-name-id, #file-name-id-wide",
  text: "#read-only-cursor-text-area",
  rendered: "article.markdown-body",
  line: ".react-file-line, .js-file-line",
};

export const RUN = {
  seen: "2026-08",
  title: "h1 .markdown-title",
  workflow: ".PageHeader-parentLink-label",
  status: ".actions-workflow-runs-status svg",
  selfLink: '[data-url*="/actions/runs/"]',
  summary: '[aria-label="Workflow run summary"]',
  branch: ".branch-name",
  job: "streaming-graph-job",
  jobName: '[data-target="streaming-graph-job.name"]',
  failed: ".octicon-x-circle-fill",
  annotation: "annotation-message",
  annotationSource: "strong",
  annotationText: '[data-target="annotation-message.annotationContainer"]',
};

export const JOB = {
  seen: "2026-03",
  header: ".CheckRun-log-title",
  name: "#check-step-header-title",
  status: ".js-updatable-content",
  step: "check-step",
  failedStep: 'check-step[data-conclusion="failure"]',
  line: ".js-check-step-line",
  errorLine: ".log-line-error",
  lineText: ".js-check-line-content",
};
