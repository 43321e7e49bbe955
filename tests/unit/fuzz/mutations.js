import fc from "fast-check";

/** `FUZZ=n` makes every run n times as long. */
export const runs = (count) => ({ numRuns: count * Number(process.env.FUZZ ?? 1) });
export const TIMEOUT_MS = 60_000 * Number(process.env.FUZZ ?? 1);

/** The engine's own words for a mistake in our code, as opposed to a fault that we found in the input. */
export const BUG =
  /Cannot (?:read|set|destructure|convert|use)|is not (?:a function|iterable)|Invalid (?:time|array|count|string)|call stack|DataError/;

const place = fc.noBias(fc.nat(1e6));
const MARKS = [
  ..."\"'`\\/{}[]()<>,:;|&$#*?+^=%!~-\n\t\0 0「«\ud800😀",
  "99999999999999999999",
  "__proto__",
  "constructor",
];

/** One of some sound texts, with a few cuts, repeats and stray marks. */
export const mangled = (seeds, marks = []) =>
  fc
    .tuple(
      fc.noBias(fc.constantFrom(...seeds)),
      fc.array(fc.tuple(place, fc.nat(12), fc.option(fc.constantFrom(...MARKS, ...marks, ""), { freq: 4 })), {
        minLength: 1,
        maxLength: 4,
      }),
    )
    .map(([seed, edits]) =>
      edits.reduce((text, [where, length, mark]) => {
        const at = where % (text.length + 1);
        const put = mark ?? text.slice(at, at + length).repeat(30);
        return text.slice(0, at) + put + text.slice(at + (length % 4) * (length % 3));
      }, seed),
    );

const ODD_VALUES = [
  undefined,
  null,
  true,
  0,
  -1,
  1.5,
  1e300,
  8.7e15,
  "",
  " ",
  "__proto__",
  "constructor",
  "0000-00-00",
  [],
  [null],
  [[]],
  {},
];

const placesIn = (holder) =>
  Object.entries(holder).flatMap(([key, value]) => [
    [holder, key],
    ...(value && typeof value === "object" ? placesIn(value) : []),
  ]);

/** Sound JSON data with a few values replaced: by odd ones, or by others of its own, which makes cycles of ids. */
export const altered = (data) =>
  fc
    .array(fc.tuple(place, fc.oneof(place, fc.constantFrom(...ODD_VALUES.map((value) => ({ value }))))), {
      minLength: 1,
      maxLength: 3,
    })
    .map((edits) => {
      const copy = structuredClone(data);
      for (const [where, odd] of edits) {
        const places = placesIn(copy);
        const [holder, key] = places[where % places.length];
        const alike = places.map(([other, name]) => other[name]).filter((value) => typeof value === typeof holder[key]);
        holder[key] = structuredClone(typeof odd === "number" ? alike[odd % alike.length] : odd.value);
      }
      return copy;
    });
