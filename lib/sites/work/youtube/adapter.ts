import type { Reader, Stay, WorkAdapter } from "../work-site";
import { Account } from "./account";
import { addressOf, videoAt } from "./address";
import type { Cue } from "./cues";
import { readDetails } from "./details";
import { LAYOUTS } from "./layouts";
import { followPlayer, type Player, type Signal } from "./player";
import { advance, counts, endStretch, NO_PROGRESS, type Progress } from "./stretches";
import { transcriptSource } from "./transcript";

/** A shorter pause is part of the stretch. */
const LONG_PAUSE_MS = 8000;

function needs(): Record<string, number> {
  const { media, page, namesVideo, details = page, title } = LAYOUTS[videoAt(location.href)?.layout ?? "watch"];
  const count = (selector: string): number => document.querySelectorAll(selector).length;
  return {
    player: count(media),
    page: count(namesVideo ? `:is(${page})[video-id]` : page),
    title: count(`:is(${details}) :is(${title})`),
  };
}

/** The page is read only while its player is playing this video, never in a look: by then it may be the next one's. */
function watchVideo(id: string, stay: Stay): Reader {
  const findTranscript = transcriptSource(id, stay.signal);
  let progress = NO_PROGRESS;
  let account: Account | undefined;
  let cues: Cue[] | undefined;
  let pauseTimer: number | undefined;
  let hasNews = false;

  function announce(): void {
    hasNews = true;
    stay.lookSoon(0);
  }

  function moveTo(next: Progress): void {
    if (account && next.ended !== progress.ended) announce();
    progress = next;
  }

  async function begin(player: Player): Promise<void> {
    const details = readDetails(player, id);
    if (!details) return;
    account = new Account(id, details);
    announce();
    try {
      cues = await findTranscript();
    } finally {
      cues ??= [];
      announce();
    }
  }

  function onSignal({ type, playing: actual }: Signal): void {
    // What plays during a pause of Baton counts no more than an ad.
    const playing = stay.isPaused() ? undefined : actual;
    const next = advance(progress, playing?.sample);
    moveTo(type === "ended" ? endStretch(next) : next);
    if (type === "play" || type === "pause") clearTimeout(pauseTimer);
    if (type === "pause") pauseTimer = window.setTimeout(() => moveTo(endStretch(progress)), LONG_PAUSE_MS);
    if (!account && playing && counts(progress, playing.player.media.duration)) void begin(playing.player);
  }

  followPlayer(id, onSignal, stay.signal);
  stay.signal.addEventListener("abort", () => clearTimeout(pauseTimer));

  return {
    look({ isLeaving }) {
      if (!account) return [];
      if (isLeaving) progress = endStretch(progress);
      if (isLeaving || (hasNews && cues)) {
        account.update(progress, cues);
        hasNews = false;
      }
      return [{ container: id, title: account.details.title, url: addressOf(id), items: account.items }];
    },
    needs,
  };
}

export const youtube: WorkAdapter = {
  placeAt: (url) => videoAt(url.href)?.id,
  visit: (stay) => watchVideo(videoAt(location.href)?.id ?? "", stay),
};
