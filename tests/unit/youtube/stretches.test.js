import fc from "fast-check";
import { expect, test } from "vitest";
import { advance, counts, endStretch, NO_PROGRESS, unreported } from "@/lib/sites/work/youtube/stretches";

/** Acts out `{ play, rate }`, `{ seek }`, `{ ad }` and `{ pause }`, reporting whatever has ended after each. */
function act(actions) {
  let [progress, time, atMs] = [NO_PROGRESS, 0, 0];
  const [played, reported] = [new Set(), []];
  const sample = (rate = 1, isJump = false) => {
    progress = advance(progress, { time, rate, atMs, isJump });
  };
  sample();
  for (const { play = 0, rate = 1, seek, ad, pause } of actions) {
    for (let step = 0; step < play; step++) {
      played.add(time++);
      atMs += 1000 / rate;
      sample(rate);
    }
    if (seek !== undefined) {
      time = seek;
      sample(1, true);
    }
    if (ad) {
      progress = advance(progress, undefined);
      atMs += ad * 1000;
      sample();
    }
    if (pause) progress = endStretch(progress);
    reported.push(...unreported(progress, reported));
  }
  return { progress, played, reported };
}

test("exactly the seconds that played are reported, each once, except for glimpses", () => {
  const action = fc.oneof(
    fc.record({ play: fc.integer({ min: 1, max: 250 }), rate: fc.constantFrom(0.25, 1, 2, 16) }),
    fc.record({ play: fc.integer({ min: 1, max: 4 }) }),
    fc.record({ seek: fc.nat(600) }),
    fc.constantFrom({ ad: 15 }, { pause: true }),
  );
  fc.assert(
    fc.property(fc.array(action, { maxLength: 30, size: "max" }), (actions) => {
      const { played, reported } = act([...actions, { pause: true }]);
      const seconds = reported.flatMap(({ from, to }) => Array.from({ length: to - from }, (_, at) => from + at));
      const isInARun = (second) => [-2, -1, 0].some((back) => [0, 1, 2].every((on) => played.has(second + back + on)));
      const rising = (a, b) => a - b;
      expect(seconds.sort(rising)).toEqual([...played].filter(isInARun).sort(rising));
    }),
  );
});

test("a video counts after thirty different seconds, or three quarters of a short one", () => {
  const countsAfter = (duration, ...actions) => counts(act(actions).progress, duration);
  expect(countsAfter(600, { play: 29 })).toBe(false);
  expect(countsAfter(600, { play: 15 }, { seek: 300 }, { play: 15 })).toBe(true);
  expect(countsAfter(600, { play: 20 }, { seek: 0 }, { play: 20 })).toBe(false);
  expect(countsAfter(20, { play: 14 })).toBe(false);
  expect(countsAfter(20, { play: 15 })).toBe(true);
  for (const unknown of [Number.NaN, Number.POSITIVE_INFINITY, 0]) {
    expect(countsAfter(unknown, { play: 29 })).toBe(false);
    expect(countsAfter(unknown, { play: 30 })).toBe(true);
  }
});

test("a long stretch is reported every three minutes", () => {
  expect(act([{ play: 200 }, { play: 200 }]).reported).toEqual([
    { from: 0, to: 180 },
    { from: 180, to: 360 },
  ]);
});

test("a leap that no seek announced is not watched, but a long step on a busy page is", () => {
  const start = advance(NO_PROGRESS, { time: 0, rate: 1, atMs: 0, isJump: false });
  expect(advance(start, { time: 20, rate: 1, atMs: 250, isJump: false }).open).toBeUndefined();
  expect(advance(start, { time: 20, rate: 1, atMs: 20_000, isJump: false }).open).toEqual({ from: 0, to: 20 });
});
