/** Seconds of a video, from `from` up to but not including `to`. */
export interface Stretch {
  from: number;
  to: number;
}

/** Where the player was at one moment. */
export interface Sample {
  time: number;
  rate: number;
  /** By a clock that never goes back. */
  atMs: number;
  /** It got here by a seek. */
  isJump: boolean;
}

export interface Progress {
  /** In order, and apart from each other. */
  ended: Stretch[];
  open?: Stretch;
  last?: Sample;
}

/** A video counts after this many different seconds of it, so a loop adds nothing. */
const COUNTS_AFTER_SECONDS = 30;
/** Or after this share of it, where that comes sooner. */
const COUNTS_AFTER_SHARE = 0.75;
/** Anything shorter is a glimpse between two seeks, or the tail of an ad or of the video before. */
export const SHORTEST_STRETCH_SECONDS = 3;
/** A longer stretch is ended and begun again, so that a tab that dies loses little. */
const LONGEST_STRETCH_SECONDS = 180;
/** The player's clock and the page's are not read at the same instant. */
const STEP_SLACK_MS = 500;
/** After an ad, the player resumes near where it stopped, not exactly there. */
const SEAM_SECONDS = 1;

export const NO_PROGRESS: Progress = { ended: [] };

export const lengthOf = ({ from, to }: Stretch): number => to - from;

function joined(stretches: readonly Stretch[]): Stretch[] {
  const all: Stretch[] = [];
  for (const stretch of stretches.toSorted((a, b) => a.from - b.from)) {
    const before = all.at(-1);
    if (before && stretch.from - before.to < SEAM_SECONDS) before.to = Math.max(before.to, stretch.to);
    else all.push({ ...stretch });
  }
  return all;
}

const withoutGlimpses = (stretches: readonly Stretch[]): Stretch[] =>
  stretches.filter((stretch) => lengthOf(stretch) >= SHORTEST_STRETCH_SECONDS);

/** If the video plays on, the next stretch begins where this one ends. */
export const endStretch = (progress: Progress): Progress =>
  progress.open ? { ended: joined([...progress.ended, progress.open]), last: progress.last } : progress;

/** A step is judged by the time that passed, not by its size: a busy or hidden page gets fewer, longer ones. */
function isPlayedStep(last: Sample, next: Sample): boolean {
  const reach = ((next.atMs - last.atMs + STEP_SLACK_MS) / 1000) * Math.max(last.rate, next.rate);
  return !next.isJump && next.time >= last.time && next.time - last.time <= reach;
}

/** No sample says that the player is showing something else, such as an ad. */
export function advance(progress: Progress, sample: Sample | undefined): Progress {
  const { ended, open, last } = progress;
  if (!sample || !last || !isPlayedStep(last, sample)) return { ended: endStretch(progress).ended, last: sample };
  if (sample.time === last.time) return { ...progress, last: sample };
  const next = { ended, open: { from: open?.from ?? last.time, to: sample.time }, last: sample };
  return lengthOf(next.open) >= LONGEST_STRETCH_SECONDS ? endStretch(next) : next;
}

const secondsWatched = (progress: Progress): number =>
  withoutGlimpses(endStretch(progress).ended).reduce((sum, stretch) => sum + lengthOf(stretch), 0);

/** `duration` is NaN until the player knows it, and may be infinite for a live stream. */
export const counts = (progress: Progress, duration: number): boolean =>
  secondsWatched(progress) >= Math.min(COUNTS_AFTER_SECONDS, duration * COUNTS_AFTER_SHARE || Number.POSITIVE_INFINITY);

/** The parts of the ended stretches that `reported` lacks, in whole seconds. */
export function unreported({ ended }: Progress, reported: readonly Stretch[]): Stretch[] {
  const whole = withoutGlimpses(ended).map(({ from, to }) => ({ from: Math.floor(from), to: Math.floor(to) }));
  return reported.reduce(
    (left, taken) =>
      left
        .flatMap(({ from, to }) => [
          { from, to: Math.min(to, taken.from) },
          { from: Math.max(from, taken.to), to },
        ])
        .filter((part) => lengthOf(part) > 0),
    whole,
  );
}
