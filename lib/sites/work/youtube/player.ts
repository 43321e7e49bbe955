import { videoAt } from "./address";
import { LAYOUTS, type Layout, PLAYER } from "./layouts";
import { type Sample, SHORTEST_STRETCH_SECONDS } from "./stretches";

export interface Player {
  media: HTMLVideoElement;
  page: Element;
  layout: Layout;
}

/** One event of the main player. It has no `playing` when what the player holds is not this video. */
export interface Signal {
  type: string;
  playing?: { player: Player; sample: Sample };
}

const EVENTS = ["loadedmetadata", "play", "timeupdate", "ratechange", "seeking", "pause", "ended", "emptied"];

/** The source alone is not enough: gapless playback feeds several videos through one. */
const contentOf = (media: HTMLVideoElement): string => `${media.currentSrc} ${media.duration}`;

/** What was last watched in this tab. It can play on after the address and the page have become the next video's. */
let watched: { id: string; content: string } | undefined;

function playerHolding(id: string, media: HTMLVideoElement, layout: Layout): Player | undefined {
  const page = media.closest(layout.page);
  if (!page || page.hasAttribute("hidden") || media.closest(`${PLAYER.ad}, ${PLAYER.aside}`)) return undefined;
  if (layout.namesVideo && page.getAttribute("video-id") !== id) return undefined;
  if (watched && watched.id !== id && watched.content === contentOf(media)) return undefined;
  return { media, page, layout };
}

/** Listens on the document, since the site moves its player about and can replace it. */
export function followPlayer(id: string, onSignal: (signal: Signal) => void, signal: AbortSignal): void {
  let first: { content: string; time: number } | undefined;

  // Only a stay's first content is claimed: at its end, the player can load the next video before the address changes.
  function claim(media: HTMLVideoElement): void {
    const content = contentOf(media);
    if (first?.content !== content) first = { content, time: media.currentTime };
    else if (Math.abs(media.currentTime - first.time) >= SHORTEST_STRETCH_SECONDS) watched = { id, content };
  }

  function onEvent({ type, target: media }: Event): void {
    const here = videoAt(location.href);
    if (here?.id !== id || !(media instanceof HTMLVideoElement) || !media.matches(LAYOUTS[here.layout].media)) return;
    const player = type === "emptied" ? undefined : playerHolding(id, media, LAYOUTS[here.layout]);
    if (player && watched?.id !== id) claim(media);
    const isJump = media.seeking || type === "seeking";
    const sample = { time: media.currentTime, rate: media.playbackRate, atMs: performance.now(), isJump };
    onSignal({ type, playing: player && { player, sample } });
  }

  for (const type of EVENTS) document.addEventListener(type, onEvent, { capture: true, passive: true, signal });
}
