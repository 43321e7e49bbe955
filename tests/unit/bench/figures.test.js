import { readFileSync } from "node:fs";
import { Window } from "happy-dom";
import { expect, test } from "vitest";
import { Figures, tokensToReach } from "../../../bench/quality/figures";
import { withSection } from "../../../bench/quality/manual";
import { plotOf } from "../../../bench/quality/plot";
import { resultsOf } from "../../../bench/quality/tables";
import { METHODS, UNLIMITED } from "../../../bench/quality/trials";

/** A hundred questions at one budget, of which each method answers the first so many. */
function figuresOf(answers, { clusterOf = String, name = "cases" } = {}) {
  const questions = Array.from({ length: 100 }, (_, index) => ({ q: `q${index}`, type: "decided" }));
  const trials = Object.keys(METHODS).flatMap((method) =>
    questions.map((question, index) => ({
      method,
      question,
      budget: method === "full" ? UNLIMITED : 200,
      cluster: clusterOf(index),
      tokens: { full: 1000, hybrid: 200 }[method] ?? 100,
      answered: index < (answers[method] ?? 100),
    })),
  );
  return new Figures(name, trials);
}

test("the interval of independent questions is the binomial one, and the same in every run", () => {
  const { value, low, high } = figuresOf({ hybrid: 50 }).mean("answered", "hybrid", 200);
  expect(value).toBe(0.5);
  expect(low).toBeCloseTo(0.402, 1.5);
  expect(high).toBeCloseTo(0.598, 1.5);
  expect(figuresOf({ hybrid: 50 }).mean("answered", "hybrid", 200)).toEqual({ value, low, high });
});

test("questions that go together widen the interval", () => {
  const figures = figuresOf({ hybrid: 50 }, { clusterOf: (index) => String(Math.floor(index / 10)) });
  const { low, high } = figures.mean("answered", "hybrid", 200);
  expect(high - low).toBeGreaterThan(0.5);
});

test("a difference is paired", () => {
  const figures = figuresOf({ level1: 50, level2: 58, hybrid: 50 });
  expect(figures.lessHybrid("answered", "level1", 200)).toEqual({ value: 0, low: 0, high: 0 });
  expect(figures.lessHybrid("answered", "level2", 200).low).toBeGreaterThan(0);
});

test("the tokens for a share of answers are read off the curve", () => {
  const curve = [
    { tokens: 100, share: 0.5 },
    { tokens: 200, share: 0.5 },
    { tokens: 400, share: 0.75 },
  ];
  expect([0, 0.25, 0.5, 0.625, 1].map((share) => tokensToReach(share, curve))).toEqual([0, 50, 100, 300, 400]);
  expect(figuresOf({ level2: 75, hybrid: 50 }).tokensLessHybrid("level2", 200).value).toBe(100 - 600);
});

test("the tables show a loss as plainly as a win, and make up nothing that was not measured", () => {
  const tables = resultsOf(figuresOf({ level1: 20, level2: 51, hybrid: 50 }));
  expect(tables).toMatch(/\| 200 \| Packet, level 1 \| \*\*−30\*\* \(−\d+ to −\d+\) \| n\/a \|/);
  expect(tables).toMatch(/\| 200 \| Packet, level 2 \| \+1 \(0 to \+\d\) \|/);
  expect(tables).toContain("| None | Full history | 100 (100–100) | n/a | n/a | 1000 (1000–1000) |");
  expect(tables).toContain("| `decided` | 20 of 100 | 51 of 100 | 50 of 100 | 100 of 100 |");
});

test("the plot names each folder and method, and puts more answers higher", () => {
  const svg = plotOf([figuresOf({ level1: 20, hybrid: 50 }, { name: "R&D <1>" })]);
  const plot = new new Window().DOMParser().parseFromString(svg, "image/svg+xml");
  const labels = [...plot.querySelectorAll("text")].map((text) => text.textContent);
  expect(labels).toEqual(expect.arrayContaining(["R&D <1>", ...Object.values(METHODS)]));
  const depthOf = (method) => Number(plot.querySelector(`g g.${method} .line`).getAttribute("d").split(" ")[1]);
  expect(depthOf("hybrid")).toBeLessThan(depthOf("level1"));
  expect(svg).not.toMatch(/NaN|Infinity/);
});

test("writing results changes only what stands between their markers", () => {
  const manual = readFileSync("docs/benchmark.md", "utf8");
  for (const name of ["results", "reader"]) {
    const written = withSection(withSection(manual, name, "former figures"), name, "$& new");
    expect(written).toContain(`<!-- ${name} -->\n\n$& new\n\n<!-- /${name} -->`);
    const outside = (text) => text.replace(new RegExp(`<!-- ${name} -->.*<!-- /${name} -->`, "s"), "");
    expect(outside(written)).toBe(outside(manual));
  }
  expect(() => withSection("# No markers", "results", "")).toThrow(/needs the lines/);
});
