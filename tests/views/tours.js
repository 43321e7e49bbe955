import { readdirSync, readFileSync } from "node:fs";
import { frameTour } from "./frame-tour.js";
import { workTour } from "./work-tour.js";

/**
 * Each takes a new Baton through its views, empty, full and failing, and calls `look(name, page)` at each.
 * It is called with `(baton, look, { language, text })`.
 */
export const TOURS = { frame: frameTour, work: workTour };

/** `text(name)` is a text of the interface, so that a tour can find a control in either language. */
export function wordsOf(language) {
  const folder = `assets/locales/${language}`;
  const texts = Object.assign(
    {},
    ...readdirSync(folder).map((file) => JSON.parse(readFileSync(`${folder}/${file}`, "utf8"))),
  );
  return { language, text: (name, ...values) => texts[name].replace(/\$(\d)/g, (_, place) => values[place - 1] ?? "") };
}
