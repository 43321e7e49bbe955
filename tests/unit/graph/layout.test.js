import fc from "fast-check";
import { expect, test } from "vitest";
import { boundsOf, nextTowards } from "@/entrypoints/sidepanel/graph/layout/boxes";
import { fitted, revealing, ZOOM, zoomed } from "@/entrypoints/sidepanel/graph/layout/camera";
import { layOut } from "@/entrypoints/sidepanel/graph/layout/lay-out";
import { hiddenShare, routeLink } from "@/entrypoints/sidepanel/graph/layout/route-link";
import { wrap } from "@/entrypoints/sidepanel/graph/layout/wrap";

const PANEL = { width: 360, height: 520 };
const FEW_RUNS = { numRuns: 8 };

const size = fc.record({ width: fc.integer({ min: 30, max: 160 }), height: fc.integer({ min: 23, max: 63 }) });
const view = fc.constantFrom(PANEL, { width: 1100, height: 700 }, { width: 700, height: 120 });
const graph = fc
  .tuple(
    fc.array(size, { minLength: 1, maxLength: 30, size: "max" }),
    fc.array(fc.tuple(fc.nat(), fc.nat()), { maxLength: 40, size: "max" }),
  )
  .map(([sizes, pairs]) => ({
    sizes: new Map(sizes.map((one, index) => [`n${index}`, one])),
    links: pairs
      .map(([from, to]) => ({ from: `n${from % sizes.length}`, to: `n${to % sizes.length}`, type: "mentions" }))
      .filter(({ from, to }) => from !== to),
  }));

function firstHalf({ sizes, links }) {
  const half = new Map([...sizes].slice(0, sizes.size / 2));
  return [half, links.filter(({ from, to }) => half.has(from) && half.has(to))];
}

const touch = (a, b) => 2 * Math.abs(a.x - b.x) <= a.width + b.width && 2 * Math.abs(a.y - b.y) <= a.height + b.height;
const crowded = (places) => [...places.values()].filter((a, _, all) => all.some((b) => a !== b && touch(a, b)));
const box = (x, y) => ({ x, y, width: 100, height: 40 });

test("every node gets a place, none overlaps another, and the same graph looks the same", () => {
  fc.assert(
    fc.property(graph, view, ({ sizes, links }, within) => {
      const places = layOut(sizes, links, new Map(), within);
      expect([...places.keys()].sort()).toEqual([...sizes.keys()].sort());
      expect([...places.values()].every(({ x, y }) => Number.isFinite(x + y))).toBe(true);
      expect(crowded(places)).toEqual([]);
      expect(layOut(sizes, links, new Map(), within)).toEqual(places);
    }),
    FEW_RUNS,
  );
});

test("placed nodes stay where they are when others come and go", () => {
  fc.assert(
    fc.property(graph, view, (whole, within) => {
      const before = layOut(...firstHalf(whole), new Map(), within);
      const expanded = layOut(whole.sizes, whole.links, before, within);
      for (const [id, place] of before) expect(expanded.get(id)).toEqual(place);
      expect(crowded(expanded)).toEqual([]);
      expect(layOut(...firstHalf(whole), expanded, within)).toEqual(before);
    }),
    FEW_RUNS,
  );
});

test("a node whose title grows makes way, and its neighbour stays", () => {
  const before = new Map(Object.entries({ grows: box(0, 0), stays: box(120, 0) }));
  const places = layOut(new Map([...before, ["grows", { width: 160, height: 63 }]]), [], before, PANEL);
  expect(places.get("stays")).toEqual(box(120, 0));
  expect(crowded(places)).toEqual([]);
});

test("a crystal with six sources fits a 360 px panel at a readable size", () => {
  const sources = ["a", "b", "c", "d", "e", "f"];
  const sizes = new Map(["crystal", ...sources].map((id) => [id, { width: 150, height: 55 }]));
  const links = sources.map((to) => ({ from: "crystal", to, type: "source" }));
  const bounds = boundsOf([...layOut(sizes, links, new Map(), PANEL).values()]);
  expect(fitted(bounds, PANEL).zoom).toBeGreaterThanOrEqual(ZOOM.readable);
});

test("a link bends around a node that it has nothing to do with", () => {
  const [top, middle, bottom] = [box(0, 0), box(0, 150), box(0, 300)];
  expect(hiddenShare(routeLink(top, bottom, [top, bottom]), [middle])).toBeGreaterThan(0);
  expect(hiddenShare(routeLink(top, bottom, [top, middle, bottom]), [middle])).toBe(0);
});

test("an arrow key goes to the node ahead rather than a nearer one to the side", () => {
  const boxes = new Map(Object.entries({ here: box(0, 0), ahead: box(200, 0), aside: box(40, 120) }));
  expect(nextTowards(box(0, 0), { x: 1, y: 0 }, boxes)).toBe("ahead");
  expect(nextTowards(box(0, 0), { x: -1, y: 0 }, boxes)).toBeUndefined();
});

test("the view moves only for a node that is out of it", () => {
  const camera = { x: 0, y: 0, zoom: 1 };
  expect(revealing(camera, box(50, 50), PANEL)).toEqual(camera);
  const moved = revealing(camera, box(900, 0), PANEL);
  expect(moved).toMatchObject({ y: 0, zoom: 1 });
  expect(950 - moved.x).toBeLessThan(PANEL.width / 2);
});

test("zooming keeps what is under the pointer there, and stops at its limits", () => {
  const after = zoomed({ x: 10, y: 0, zoom: 1 }, 100, { x: 80, y: 0 });
  expect(after.zoom).toBe(ZOOM.most);
  expect(after.x + 80 / after.zoom).toBeCloseTo(90);
});

const letters = (text) => [...text].length;

test("a label never outgrows its lines", () => {
  fc.assert(
    fc.property(fc.string({ unit: "grapheme-composite", maxLength: 300, size: "max" }), (text) => {
      const lines = wrap(text, 14, 2, letters);
      expect(lines.length).toBeLessThanOrEqual(2);
      expect(lines.filter((line) => letters(line) > 14)).toEqual([]);
    }),
  );
});

test.each([
  ["Refresh token rotation", ["Refresh token", "rotation"]],
  ["Refresh token rotation and its grace window", ["Refresh token", "rotation and…"]],
  ["readCommittedSnapshot", ["readCommitted", "Snapshot"]],
  ["写真のバックアップの保存場所、その費用", ["写真のバックアップの保存", "場所、その費用"]],
])("%s breaks between its words", (text, lines) => {
  expect(wrap(text, 14, 2, letters)).toEqual(lines);
});
