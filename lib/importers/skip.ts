import texts from "../../assets/locales/en/imports.json" with { type: "json" };

type KindOf<Name> = Name extends `importSkip_${infer Kind}` ? Kind : never;

/** Why a whole file is not read. Each has a text that says what the file seems to be, and what to bring instead. */
export type SkipKind = KindOf<keyof typeof texts>;

export interface Skip {
  path: string;
  kind: SkipKind;
}

/** In English, for scripts. The panel shows the same text in the user's language. */
export const explain = ({ path, kind }: Skip): string => texts[`importSkip_${kind}`].replace("$1", () => path);

/** Thrown by whatever finds that the file in hand can't be read. */
export class Unreadable extends Error {
  constructor(
    readonly kind: SkipKind,
    cause?: unknown,
  ) {
    super(kind, { cause });
  }
}

/** For an error from a decoder, which may only be passing on that of its source. */
export const asDamage = (error: unknown): Unreadable =>
  error instanceof Unreadable ? error : new Unreadable("damaged", error);
