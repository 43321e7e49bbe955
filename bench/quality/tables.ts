import { groupBy } from "../../lib/events/group-by";
import type { Estimate } from "./bootstrap";
import { Figures } from "./figures";
import { METHODS, type Method, PACKETS, UNLIMITED } from "./trials";

const BUDGETED = [...PACKETS, "hybrid", "latest"] as const;
const PERCENT = 100;

const table = (head: string[], rows: string[][]): string =>
  [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");

function whole(value: number, isSigned = false): string {
  const size = Math.round(Math.abs(value));
  return `${size && value < 0 ? "−" : size && isSigned ? "+" : ""}${size}`;
}

function share(estimate: Estimate | undefined): string {
  if (!estimate) return "n/a";
  const [value, low, high] = [estimate.value, estimate.low, estimate.high].map((one) => whole(one * PERCENT));
  return `${value} (${low}–${high})`;
}

/** In bold when its interval leaves zero out. */
function difference(estimate: Estimate | undefined, scale: number): string {
  if (!estimate) return "n/a";
  const [value, low, high] = [estimate.value, estimate.low, estimate.high].map((one) => whole(one * scale, true));
  const isClear = estimate.low * scale >= 0.5 || estimate.high * scale <= -0.5;
  return `${isClear ? `**${value}**` : value} (${low} to ${high})`;
}

const rowsOf = (budgets: number[]): [number, Method][] => [
  ...budgets.flatMap((budget) => BUDGETED.map((method): [number, Method] => [budget, method])),
  [UNLIMITED, "full"],
];

const nameOf = (budget: number, method: Method): string[] => [
  budget === UNLIMITED ? "None" : String(budget),
  METHODS[method],
];

const methodsTable = (figures: Figures): string =>
  table(
    ["Budget", "Method", "Answer present, %", "Misleading, %", "Stale shown, %", "Tokens used"],
    rowsOf(figures.budgets).map(([budget, method]) => {
      const tokens = figures.mean("tokens", method, budget);
      return [
        ...nameOf(budget, method),
        ...(["answered", "misleads", "showsStale"] as const).map((one) => share(figures.mean(one, method, budget))),
        tokens ? `${whole(tokens.value)} (${whole(tokens.low)}–${whole(tokens.high)})` : "n/a",
      ];
    }),
  );

const claimsTable = (figures: Figures): string =>
  table(
    [
      "Budget",
      "Method, minus hybrid search",
      "Answer present, points",
      "Misleading, points",
      "Tokens for as many answers",
    ],
    figures.budgets.flatMap((budget) =>
      PACKETS.map((method) => [
        ...nameOf(budget, method),
        difference(figures.lessHybrid("answered", method, budget), PERCENT),
        difference(figures.lessHybrid("misleads", method, budget), PERCENT),
        difference(figures.tokensLessHybrid(method, budget), 1),
      ]),
    ),
  );

/** Counts, since a type has too few questions for an interval to say anything. */
function typesTable({ trials, budgets }: Figures): string {
  const budget = budgets[Math.floor((budgets.length - 1) / 2)];
  const scored = trials.filter((trial) => trial.budget === budget && trial.answered !== undefined);
  return table(
    [`Answers present at ${budget} tokens`, ...BUDGETED.map((method) => METHODS[method])],
    [...groupBy(scored, ({ question }) => question.type)]
      .sort(([a], [b]) => a.localeCompare(b))
      .map(([type, ofType]) => [
        `\`${type}\``,
        ...BUDGETED.map((method) => {
          const own = ofType.filter((trial) => trial.method === method);
          return `${own.filter(({ answered }) => answered).length} of ${own.length}`;
        }),
      ]),
  );
}

export const resultsOf = (figures: Figures): string =>
  [
    `### \`${figures.name}\``,
    `Questions with an answer: ${figures.count("answered")}. With a labelled wrong answer: ${figures.count("misleads")}.`,
    claimsTable(figures),
    methodsTable(figures),
    typesTable(figures),
  ].join("\n\n");

export function readingOf({ name, trials }: Figures, model: string, failures: number): string {
  const figures = new Figures(
    name,
    trials.filter(({ readerIsRight }) => readerIsRight !== undefined),
  );
  const rows = rowsOf(figures.budgets).map(([budget, method]) => [
    ...nameOf(budget, method),
    share(figures.mean("readerIsRight", method, budget)),
    PACKETS.some((one) => one === method)
      ? difference(figures.lessHybrid("readerIsRight", method, budget), PERCENT)
      : "",
  ]);
  return [
    `### \`${name}\`, read by ${model ? `\`${model}\`` : "an unnamed model"}`,
    `Questions read: ${figures.count("readerIsRight")}. Contexts that got no reply, which count as wrong: ${failures}.`,
    table(["Budget", "Method", "Reader right, %", "Minus hybrid search, points"], rows),
  ].join("\n\n");
}
