import type { Figures, Measure } from "./figures";
import { METHODS, type Method, UNLIMITED } from "./trials";

const PANEL = { width: 250, height: 190 };
const GAP = { x: 30, y: 36 };
const MARGIN = { left: 64, right: 20, top: 72, bottom: 52 };
const LEGEND_STEP = 132;
const ROWS: [Measure, string][] = [
  ["answered", "Answer present, %"],
  ["misleads", "Misleading, %"],
];

/** Shapes and dashes tell the methods apart without their colours. */
const MARKERS: Record<Method, string> = {
  level1: "m-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0",
  level2: "m-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0",
  hybrid: "m-3.5-3.5h7v7h-7z",
  latest: "m0-4.5l4.5 8h-9z",
  full: "m0-5.5l5.5 5.5l-5.5 5.5l-5.5-5.5z",
};

/** It paints its own background, since a page's theme need not be that of the system. */
const STYLE = `
svg { font: 12px system-ui, sans-serif; color: #1f2328; --paper: #fff; --grid: #dfe3e8; --blue: #0969da; --orange: #c45500; --grey: #6e7781 }
@media (prefers-color-scheme: dark) { svg { color: #e6edf3; --paper: #0d1117; --grid: #2b323b; --blue: #58a6ff; --orange: #ffa657; --grey: #9198a1 } }
text { fill: currentColor }
.paper { fill: var(--paper) }
.grid { stroke: var(--grid) }
.level1, .level2 { color: var(--blue) }
.hybrid { color: var(--orange) }
.latest { color: var(--grey) }
.line { fill: none; stroke: currentColor; stroke-width: 1.8 }
.interval { stroke: currentColor; stroke-width: 1.2; opacity: 0.5 }
.marker { fill: currentColor; stroke: currentColor; stroke-width: 1.4 }
.level1 .line { stroke-dasharray: 5 3 }
.level1 .marker { fill: var(--paper) }
`;

const ALL = Object.keys(METHODS) as Method[];
const escaped = (text: string): string => text.replace(/[<>&]/g, (mark) => `&#${mark.charCodeAt(0)};`);
const at = (x: number, y: number): string => `${x.toFixed(1)} ${y.toFixed(1)}`;
const path = (name: string, steps: string): string => `<path class="${name}" d="${steps}"/>`;
const label = (text: string, place: string, anchor: string, more = ""): string =>
  `<text transform="translate(${place})${more}" text-anchor="${anchor}">${escaped(text)}</text>`;

const budgetsOf = (figures: Figures, method: Method): number[] => (method === "full" ? [UNLIMITED] : figures.budgets);
const tokensOf = (figures: Figures, method: Method, budget: number): number =>
  Math.max(1, figures.mean("tokens", method, budget)?.value ?? 0);

function panel(figures: Figures, measure: Measure, xOf: (tokens: number) => number): string[] {
  const yOf = (share: number): number => (1 - share) * PANEL.height;
  const grid = [
    ...[0, 0.25, 0.5, 0.75, 1].map((share) => path("grid", `M${at(0, yOf(share))}h${PANEL.width}`)),
    ...figures.budgets.flatMap((budget) => [
      path("grid", `M${at(xOf(budget), 0)}v${PANEL.height}`),
      label(String(budget), at(xOf(budget), PANEL.height + 18), "middle"),
    ]),
  ];
  const series = ALL.toReversed().map((method) => {
    const points = budgetsOf(figures, method).flatMap((budget) => {
      const estimate = figures.mean(measure, method, budget);
      return estimate ? [{ x: xOf(tokensOf(figures, method, budget)), ...estimate }] : [];
    });
    const marks = [
      path("interval", points.map(({ x, low, high }) => `M${at(x, yOf(low))}L${at(x, yOf(high))}`).join("")),
      path("line", points.map(({ x, value }, index) => `${index ? "L" : "M"}${at(x, yOf(value))}`).join("")),
      path("marker", points.map(({ x, value }) => `M${at(x, yOf(value))}${MARKERS[method]}`).join("")),
    ];
    return `<g class="${method}">${marks.join("")}</g>`;
  });
  return [...grid, ...series];
}

/** Answers and misleading answers against the tokens used, with a column for each folder. */
export function plotOf(folders: readonly Figures[]): string {
  const tokens = folders.flatMap((figures) => [
    ...figures.budgets,
    ...ALL.flatMap((method) => budgetsOf(figures, method).map((budget) => tokensOf(figures, method, budget))),
  ]);
  const [least, most] = [Math.log2(Math.min(...tokens)) - 0.25, Math.log2(Math.max(...tokens)) + 0.25];
  const xOf = (count: number): number => ((Math.log2(count) - least) / (most - least)) * PANEL.width;
  const leftOf = (column: number): number => MARGIN.left + column * (PANEL.width + GAP.x);
  const topOf = (row: number): number => MARGIN.top + row * (PANEL.height + GAP.y);
  const right = leftOf(folders.length) - GAP.x;
  const width = Math.max(right, MARGIN.left + ALL.length * LEGEND_STEP) + MARGIN.right;
  const height = topOf(ROWS.length) - GAP.y + MARGIN.bottom;

  const legend = ALL.flatMap((method, index) => {
    const x = MARGIN.left + index * LEGEND_STEP;
    const line = method === "full" ? "" : path("line", `M${at(x, 22)}h26`);
    return [
      `<g class="${method}">${line}${path("marker", `M${at(x + 13, 22)}${MARKERS[method]}`)}</g>`,
      label(METHODS[method], at(x + 31, 26), "start"),
    ];
  });
  const rows = ROWS.flatMap(([measure, title], row) => [
    label(title, at(20, topOf(row) + PANEL.height / 2), "middle", " rotate(-90)"),
    ...[0, 25, 50, 75, 100].map((percent) =>
      label(String(percent), at(MARGIN.left - 8, topOf(row) + (1 - percent / 100) * PANEL.height + 4), "end"),
    ),
    ...folders.flatMap((figures, column) => [
      `<g transform="translate(${at(leftOf(column), topOf(row))})">`,
      ...panel(figures, measure, xOf),
      "</g>",
    ]),
  ]);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" height="${height}" role="img">`,
    "<title>Answers and misleading answers against tokens used, with 95% intervals</title>",
    `<style>${STYLE}</style>`,
    `<rect class="paper" width="${width}" height="${height}" rx="6"/>`,
    ...legend,
    ...folders.map(({ name }, column) => label(name, at(leftOf(column) + PANEL.width / 2, MARGIN.top - 14), "middle")),
    ...rows,
    label("Mean tokens used (log scale)", at((MARGIN.left + right) / 2, height - 12), "middle"),
    "</svg>\n",
  ].join("\n");
}
