import { installYouTube } from "./youtube-page.js";

const ORIGIN = "https://www.youtube.com";
const DEFAULTS = {
  id: "tideTable01",
  title: "Reading a tide table",
  channel: "Harbour Notes",
  description: "",
  seconds: 60,
};

const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
const clock = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
const player = (id) => `<div id="${id}" class="ad-created"><video class="html5-main-video"></video></div>`;

function watchPage({ id, title, channel, description, chapters = [], panel = [] }) {
  const chapterRows = chapters.map(
    ([start, name]) => `<ytd-macro-markers-list-item-renderer><a href="/watch?v=${id}&t=${start}s">
      <h4>${escaped(name)}</h4><div id="time">${clock(start)}</div></a></ytd-macro-markers-list-item-renderer>`,
  );
  const panelRows = panel.map(
    ([start, text]) => `<ytd-transcript-segment-renderer><div class="segment-timestamp">${clock(start)}</div>
      <div class="segment-text">${escaped(text)}</div></ytd-transcript-segment-renderer>`,
  );
  const data = { "@id": `${ORIGIN}/watch?v=${id}`, name: title, author: channel, description };
  return `<ytd-watch-flexy video-id="${id}">${player("movie_player")}
    <div id="microformat"><script type="application/ld+json">${JSON.stringify(data)}</script></div>
    <ytd-watch-metadata video-id="${id}"><h1>${escaped(title)}</h1>
      <div id="channel-name"><a>${escaped(channel)}</a></div>
      <div id="description-inline-expander"><div id="expanded">${escaped(description)}</div></div>
      ${chapterRows.join("")}
    </ytd-watch-metadata>${chapterRows.join("")}
    <ytd-engagement-panel-section-list-renderer visibility="ENGAGEMENT_PANEL_VISIBILITY_EXPANDED">
      ${panelRows.join("")}
    </ytd-engagement-panel-section-list-renderer></ytd-watch-flexy>`;
}

const shortsPage = ({ title, channel }) => `<ytd-reel-video-renderer>${player("shorts-player")}
  <h2 class="ytShortsVideoTitleViewModelShortsVideoTitle">${escaped(title)}</h2>
  <span class="ytReelChannelBarViewModelChannelName">${escaped(channel)}</span></ytd-reel-video-renderer>`;

function bodyAt(path, video) {
  if (path === "/") return player("inline-preview-player");
  return path.startsWith("/shorts/") ? shortsPage(video) : watchPage(video);
}

/**
 * Opens a video in a new tab, ready to play. `transcript` (served by `get_panel`), `captions` (served by `timedtext`),
 * `panel` (shown in the page) and `chapters` are each a list of `[second, text]`.
 */
export async function openVideo(baton, options = {}) {
  const video = { ...DEFAULTS, ...options };
  const { id, path = `/watch?v=${id}`, transcript, captions = [] } = video;
  const page = await baton.context.newPage();
  const requests = [];
  await page.route(`${ORIGIN}/**`, (route) => {
    const { pathname } = new URL(route.request().url());
    if (route.request().isNavigationRequest()) {
      const body = `<!doctype html><html lang="en"><title>YouTube</title>${bodyAt(path, video)}
        <script>(${installYouTube})()</script>`;
      return route.fulfill({ contentType: "text/html; charset=utf-8", body });
    }
    if (pathname !== "/favicon.ico") requests.push(pathname);
    if (pathname === "/api/timedtext")
      return route.fulfill({
        json: { events: captions.map(([start, utf8]) => ({ tStartMs: start * 1000, segs: [{ utf8 }] })) },
      });
    if (pathname !== "/youtubei/v1/get_panel" || !transcript) return route.fulfill({ status: 404, body: "" });
    const content = transcript.map(([start, simpleText]) => ({
      transcriptSegmentViewModel: { timestamp: clock(start), simpleText },
    }));
    return route.fulfill({ json: { content } });
  });
  await page.goto(`${ORIGIN}${path}`);
  await untilFollowed(baton, page);

  const call = (name) => (value) => page.evaluate(([method, given]) => window.youtube[method](given), [name, value]);
  const controls = Object.fromEntries(["load", "playTo", "seek", "ad", "describe", "go"].map((n) => [n, call(n)]));
  await controls.load(video.seconds);
  return {
    ...controls,
    page,
    /** The paths requested, other than the page's. */
    requests,
    showCaptions: () => page.evaluate((v) => fetch(`/api/timedtext?v=${v}&pot=proof`).then((r) => r.text()), id),
  };
}

/** At sixteen times the speed, a video could be half over before a busy machine has started the content script. */
async function untilFollowed(baton, page) {
  await page.bringToFront();
  const isFollowed = async () => {
    const [tab] = await chrome.tabs.query({ active: true, lastFocusedWindow: true });
    const [answer] = await Promise.allSettled([chrome.tabs.sendMessage(tab.id, { type: "status" })]);
    return Boolean(answer.value);
  };
  while (!(await baton.panel.evaluate(isFollowed))) await page.waitForTimeout(50);
}

/**
 * Watches a video to its end, and waits for its last line. It takes the options of `openVideo`, except that
 * `transcript` is a list of sentences, said five seconds apart.
 */
export async function watchVideo(baton, { transcript: lines = [], ...options } = {}) {
  const { id, seconds } = { ...DEFAULTS, seconds: Math.max(20, lines.length * 5), ...options };
  const transcript = lines.map((line, index) => [index * 5, line]);
  const tab = await openVideo(baton, { ...options, seconds, transcript });
  await tab.playTo(seconds);
  const isStored = (text) => text.includes(`v=${id}&t=`) && text.includes(lines.at(-1) ?? "");
  while (!(await baton.texts()).some(isStored)) await tab.page.waitForTimeout(100);
  return tab;
}
