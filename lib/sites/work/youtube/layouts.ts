import { oneLine } from "../../../text/fold";

export interface Layout {
  /** Absent where the selectors come from a description, and no saved page has confirmed them. */
  lastSeen?: string;
  media: string;
  /** What holds one video's player and details. */
  page: string;
  /** Whether `page` has a `video-id`. */
  namesVideo: boolean;
  /** Within `page`, the part that holds the next three. */
  details?: string;
  title: string;
  channel: string;
  /** The fullest first. */
  description: string[];
}

export type LayoutName = "watch" | "shorts";

export const LAYOUTS: Record<LayoutName, Layout> = {
  watch: {
    lastSeen: "2026-01",
    media: "#movie_player video.html5-main-video",
    page: "ytd-watch-flexy",
    namesVideo: true,
    details: "ytd-watch-metadata",
    title: "h1",
    channel: "#channel-name a, #attributed-channel-name",
    description: ["#description-inline-expander #expanded", "#description-inline-expander #attributed-snippet-text"],
  },
  shorts: {
    media: "#shorts-player video, ytd-reel-video-renderer video",
    page: "ytd-reel-video-renderer, ytd-shorts",
    namesVideo: false,
    title: ".ytShortsVideoTitleViewModelShortsVideoTitle",
    channel: ".ytReelChannelBarViewModelChannelName",
    description: [],
  },
};

export const PLAYER = {
  lastSeen: "2026-02",
  // Not `ad-created`, which stays when no ad is showing.
  ad: ".ad-showing, .ad-interrupting",
  aside: "ytd-miniplayer, #inline-preview-player",
};

export const LINKED_DATA = { lastSeen: "2026-01", script: '#microformat script[type="application/ld+json"]' };

export const CHAPTER = { lastSeen: "2026-01", row: "ytd-macro-markers-list-item-renderer", time: "#time", title: "h4" };

export const TRANSCRIPT_PANEL = {
  lastSeen: "2026-01",
  panel: "ytd-engagement-panel-section-list-renderer",
  open: '[visibility="ENGAGEMENT_PANEL_VISIBILITY_EXPANDED"]',
  designs: [
    {
      lastSeen: "2026-08",
      row: "transcript-segment-view-model",
      time: ".ytwTranscriptSegmentViewModelTimestamp",
      text: 'span[role="text"]',
    },
    { row: "ytd-transcript-segment-renderer", time: ".segment-timestamp", text: ".segment-text" },
  ],
};

/** The first text that a selector finds. The site keeps empty twins of many elements. */
export const textIn = (scope: Element, selector: string): string | undefined =>
  [...scope.querySelectorAll(selector)].map((element) => oneLine(element.textContent ?? "")).find(Boolean);
