/** A text of the interface, by its name in `assets/locales`. It is plain data, so it can be sent and stored. */
export interface Phrase<Name extends string> {
  name: Name;
  /** What stands for `$1`, `$2` and so on. */
  values: (string | number)[];
}

/** For scripts and workers, which have no `browser.i18n`. `texts` is the English catalogue that has the phrase. */
export const spell = <Name extends string>(texts: Record<Name, string>, { name, values }: Phrase<Name>): string =>
  texts[name].replace(/\$(\d)/g, (_, place) => values[Number(place) - 1]?.toLocaleString("en") ?? "");
