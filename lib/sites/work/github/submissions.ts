import type { Stay } from "../work-site";
import { SESSION, WRITING } from "./layout";
import { all, parseTime, viewer } from "./page";

/** A new issue, pull request, review or commit is shown on another page than it was written on. Its age tells. */
const FRESH_MS = 2 * 60_000;
/** After a press, the site's clock may differ from this machine's by this much. */
const SKEW_MS = 60 * 60_000;
/** After a press, the page is looked at this often and for this long. */
const EAGER_MS = 300;
const WAIT_MS = 15_000;

export interface Submissions {
  /** Whether something of the viewer's own with this time was submitted just now. */
  isNew(at: number | undefined): boolean;
  /** A cheap test that spares reading a page on which nothing can be new. */
  mayShowAny(): boolean;
}

const timesShown = (): (number | undefined)[] =>
  all(SESSION.time).map((time) => parseTime(time.getAttribute("datetime")));

/** A press is only a hint, since it may fail or leave a comment pending. What was typed is never read. */
export function watchSubmissions({ signal, lookSoon }: Stay): Submissions {
  const arrivedAt = Date.now();
  let press: { at: number; shown: Set<number | undefined> } | undefined;

  function pressed(): void {
    press = { at: Date.now(), shown: new Set(timesShown()) };
    lookSoon(EAGER_MS);
  }
  function onClick({ target }: MouseEvent): void {
    if (target instanceof Element && target.closest("button")?.closest(WRITING.submitArea)) pressed();
  }
  function onKey({ key, ctrlKey, metaKey }: KeyboardEvent): void {
    if (key === "Enter" && (ctrlKey || metaKey)) pressed();
  }
  addEventListener("click", onClick, { signal, capture: true, passive: true });
  addEventListener("keydown", onKey, { signal, capture: true, passive: true });

  function isNew(at: number | undefined): boolean {
    if (at === undefined) return false;
    if (Math.abs(at - arrivedAt) < FRESH_MS) return true;
    return press !== undefined && !press.shown.has(at) && Math.abs(at - press.at) < SKEW_MS;
  }

  return {
    isNew,
    mayShowAny() {
      if (press && Date.now() - press.at < WAIT_MS) lookSoon(EAGER_MS);
      return viewer() !== undefined && timesShown().some(isNew);
    },
  };
}
