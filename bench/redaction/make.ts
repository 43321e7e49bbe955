import { Random } from "../random";

const [DIGITS, UPPER] = ["0123456789", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
const BASE62 = DIGITS + UPPER + UPPER.toLowerCase();
const ALPHABETS: Record<string, string> = {
  d: DIGITS,
  h: `${DIGITS}abcdef`,
  H: `${DIGITS}ABCDEF`,
  l: DIGITS + UPPER.toLowerCase(),
  U: `${UPPER}234567`,
  a: BASE62,
  u: `${BASE62}_-`,
  b: `${BASE62}+/`,
};

/**
 * In every text, `‹a36›` stands for 36 random characters of one of the alphabets above, and `‹uuid›` for a UUID,
 * so that nothing that looks like a key is written here.
 */
export interface Cases {
  /** By issuer, formats that say what they are. Each is put in each of the `surroundings`, at the `§`. */
  keys: Record<string, string>;
  surroundings: string[];
  /** Texts in which only the words around it give away the secret, which is between `⟦` and `⟧`. */
  named: string[];
  lookAlikes: string[];
}

export interface Trial {
  name: string;
  text: string;
  secret?: string;
}

/** How many values are drawn for each named secret and each look-alike. */
const DRAWS = 10;

export function trialsOf(
  { keys, surroundings, named, lookAlikes }: Cases,
  seed = 1,
): Record<"keys" | "named" | "lookAlikes", Trial[]> {
  const random = new Random(seed);
  const fill = (format: string): string =>
    format
      .replaceAll("‹uuid›", "‹h8›-‹h4›-4‹h3›-a‹h3›-‹h12›")
      .replace(/‹(\w)(\d+)›/g, (_, kind: string, length: string) =>
        Array.from({ length: Number(length) }, () => random.oneOf(ALPHABETS[kind] ?? "")).join(""),
      );
  function trial(name: string, format: string): Trial {
    const text = fill(format);
    return { name, text: text.replace(/[⟦⟧]/g, ""), secret: /⟦(.*)⟧/s.exec(text)?.[1] };
  }
  const drawn = (formats: string[]): Trial[] =>
    formats.flatMap((format) => Array.from({ length: DRAWS }, () => trial(format, format)));
  return {
    keys: Object.entries(keys).flatMap(([name, key]) =>
      surroundings.map((around) =>
        trial(
          name,
          around.replace("§", () => `⟦${key}⟧`),
        ),
      ),
    ),
    named: drawn(named),
    lookAlikes: drawn(lookAlikes),
  };
}

/** So much of a secret's random part, left in one piece, counts as a leak. A prefix such as `sk-proj-` is shorter. */
const LEAKED_LENGTH = 12;

/** A secret must be gone, and a look-alike unchanged. */
export function isRight({ text, secret }: Trial, redacted: string): boolean {
  if (secret === undefined) return redacted === text;
  const length = Math.min(LEAKED_LENGTH, secret.length);
  return ![...secret.slice(length - 1)].some((_, at) => redacted.includes(secret.slice(at, at + length)));
}
