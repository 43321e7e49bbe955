// Small pages in the shape of GitHub's. Each builder gives `{ url, title, body }`, and the options of `htmlOf`.

export const REPO = "harbour/tides";
export const SHA = "3f2a9c1d5e7b8a604c1d2e3f4a5b6c7d8e9f0a1b";
export const LONG_AGO = "2026-03-02T09:00:00Z";

const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
const time = (at) => `<relative-time datetime="${at}">some time ago</relative-time>`;
const data = (payload) =>
  `<script type="application/json" data-target="react-app.embeddedData">${JSON.stringify({ payload }).replaceAll("<", "\\u003c")}</script>`;

const htmlOf = ({ title, body, repo = REPO, viewer = "viewer", isPublic = true }) => `<!doctype html>
  <title>${escaped(title)}</title>
  <meta name="user-login" content="${viewer}">
  <meta name="octolytics-dimension-repository_nwo" content="${repo}">
  <meta name="octolytics-dimension-repository_public" content="${isPublic}">
  <main>${body}</main>`;

/** Opens a page that one of the builders made, in a new tab. */
export async function openGitHub(context, page) {
  await context.route(page.url, (route) =>
    route.fulfill({ contentType: "text/html; charset=utf-8", body: htmlOf(page) }),
  );
  const tab = await context.newPage();
  await tab.goto(page.url);
  return tab;
}

export const reactComment = ({ id, author, html, at = LONG_AGO }) => `<div class="react-issue-comment">
  <div id="issuecomment-${id}">
    <a data-testid="avatar-link" href="/${author}">${author}</a> <a href="#issuecomment-${id}">${time(at)}</a>
  </div>
  <div data-testid="markdown-body" class="markdown-body">${html}</div>
</div>`;

export function issuePage({ repo = REPO, number = 7, title, author = "reviewer", html = "", comments = [], ...rest }) {
  const url = `https://github.com/${repo}/issues/${number}`;
  const issue = { number, url, title, state: "OPEN", author: { login: author }, bodyHTML: html, createdAt: LONG_AGO };
  const body = `${data({ preloadedQueries: [{ result: { data: { repository: { issue } } } }] })}
    <div data-testid="issue-viewer-container">
      <h1><bdi data-testid="issue-title">${escaped(title)}</bdi> <span>#${number}</span></h1>
      <span data-testid="header-state">Open</span>
      <div data-testid="issue-body">
        <a data-testid="issue-body-header-author" href="/${author}">${author}</a>
        <a data-testid="issue-body-header-link" href="${url}#issue-1">${time(rest.at ?? LONG_AGO)}</a>
        <div data-testid="markdown-body" class="markdown-body">${html || "<em>No description provided.</em>"}</div>
      </div>
      <div id="timeline">${comments.map(reactComment).join("")}</div>
      <div data-testid="comment-composer">
        <div class="CommentBox-module__container--a1">
          <textarea aria-label="Add a comment"></textarea><div id="preview" class="markdown-body"></div>
        </div>
        <button type="button">Comment</button>
      </div>
    </div>`;
  return { ...rest, repo, url, title: `${title} · Issue #${number} · ${repo}`, body };
}

const classicBox = (anchor, { author, html, at = LONG_AGO, label = "" }, classes = "") =>
  `<div id="${anchor}" class="${classes}">
    <h3><a class="author" href="/${author}">${author}</a> <a href="#${anchor}">${time(at)}</a></h3>
    <span class="Label">${label}</span><details><summary>Show options</summary>Quote reply</details>
    <table><tr><td class="comment-body markdown-body js-comment-body">${html}</td></tr></table>
  </div>`;

export const classicComment = (comment) => classicBox(`issuecomment-${comment.id}`, comment);

const thread = (comment) => `<details open class="review-thread-component">
  <summary><a href="#diff-1">${comment.path}</a></summary>
  ${classicBox(`discussion_r${comment.id}`, comment, "review-comment")}
</details>`;

export const review = ({ id, author, verdict, html, at = LONG_AGO, lines = [] }) => `<div id="pullrequestreview-${id}">
  <div class="TimelineItem-body"><a class="author" href="/${author}">${author}</a> ${verdict} ${time(at)}</div>
  ${html ? classicBox(`pullrequestreview-${id}`, { author, html, at }) : ""}
  ${lines.map((line) => thread({ author, ...line })).join("")}
</div>`;

export const merge = ({ author, at = LONG_AGO }) => `<div class="TimelineItem" id="event-90">
  <div class="TimelineItem-badge"><svg class="octicon-git-merge"></svg></div>
  <div><a class="author" href="/${author}">${author}</a> merged commit <code>3f2a9c1</code> into main ${time(at)}</div>
</div>`;

export function pullPage({ repo = REPO, number = 8, title, author = "reviewer", html = "", timeline = [], ...rest }) {
  const body = `<h1><span class="markdown-title">${escaped(title)}</span> <span>#${number}</span></h1>
    <span class="prc-StateLabel-StateLabel-a1">Open</span>
    <span class="PullRequestHeaderSummary-module__summary__a1">
      <a href="/${repo}/tree/main">harbour:main</a> from <a href="/${repo}/tree/fix/export">harbour:fix/export</a>
    </span>
    <div class="js-discussion" id="timeline">${classicBox("issue-1", { author, html })}${timeline.join("")}</div>
    <div data-testid="mergebox-partial"><button type="button">Confirm merge</button></div>
    <form class="js-new-comment-form" onsubmit="return false">
      <textarea id="new_comment_field" aria-label="Add a comment"></textarea>
      <div id="preview" class="comment-body markdown-body js-preview-body"></div>
      <button>Comment</button>
    </form>`;
  const url = `https://github.com/${repo}/pull/${number}`;
  return { ...rest, repo, url, title: `${title} by ${author} · Pull Request #${number} · ${repo}`, body };
}

const attribution = (repo, author, at) => `<div class="CommitAttribution-module__CommitAttributionContainer__a1">
  <a href="/${repo}/commits?author=${author}">${author}</a> committed ${time(at)}
</div>`;

/** With `isData`, the page has not been rendered yet and holds only its JSON. */
export function commitPage({ repo = REPO, sha = SHA, subject, message = "", files = [], author = "viewer", ...rest }) {
  const { at = LONG_AGO, isData } = rest;
  const commit = {
    oid: sha,
    authors: [{ login: author }],
    authoredDate: at,
    shortMessage: null,
    shortMessageMarkdown: `<div>${escaped(subject)}</div>`,
    bodyMessageHtml: escaped(message),
  };
  const shown = `${attribution(repo, author, at)}
    <div class="CommitHeader-module__commitMessageContainer__a1">
      <span class="ws-pre-wrap"><div>${escaped(subject)}</div></span>
      <span class="ws-pre-wrap extended-commit-description-container">${escaped(message)}</span>
    </div>
    ${files.map((path) => `<h3 class="DiffFileHeader-module__file-name__a1"><code>&lrm;${path}</code></h3>`).join("")}`;
  const body = isData ? data({ commitRoute: { commit, diffEntryData: files.map((path) => ({ path })) } }) : shown;
  const url = `https://github.com/${repo}/commit/${sha}`;
  return { ...rest, repo, url, title: `${subject} · ${repo}@${sha.slice(0, 7)}`, body };
}

/** `latest` is the commit shown above the file. */
export function filePage({ repo = REPO, ref = "main", path, lines, latest, ...rest }) {
  const commit =
    latest &&
    `<div data-testid="latest-commit">${attribution(repo, latest.author, latest.at)}
      <a href="/${repo}/commit/${SHA}">${escaped(latest.subject)}</a></div>`;
  const body = `<h1 id="file-name-id">${path.split("/").at(-1)}</h1><div>${commit ?? ""}</div>
    <textarea id="read-only-cursor-text-area" readonly>${escaped(lines.join("\n"))}</textarea>`;
  const url = `https://github.com/${repo}/blob/${ref}/${path}`;
  return { ...rest, repo, url, title: `${repo.split("/")[1]}/${path} at ${ref} · ${repo}`, body };
}
