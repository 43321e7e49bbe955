import { InputError } from "./cases";

/** A manual with new text between `<!-- NAME -->` and `<!-- /NAME -->`. */
export function withSection(manual: string, name: string, text: string): string {
  const [opening, closing] = [`<!-- ${name} -->`, `<!-- /${name} -->`];
  const [start, end] = [manual.indexOf(opening), manual.indexOf(closing)];
  if (start < 0 || end < start) throw new InputError(`The manual needs the lines ${opening} and ${closing}.`);
  return `${manual.slice(0, start)}${opening}\n\n${text}\n\n${manual.slice(end)}`;
}
