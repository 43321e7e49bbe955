import texts from "../../assets/locales/en/imports.json" with { type: "json" };
import { type Phrase, spell } from "../text/phrase";

type KindOf<Name> = Name extends `importCause_${infer Kind}` ? Kind : never;
export type CauseKind = KindOf<keyof typeof texts>;

/** Why a record is refused. The panel shows it in the user's language. */
export type Cause = Phrase<`importCause_${CauseKind}`>;

export const because = (kind: CauseKind, ...values: Cause["values"]): Cause => ({
  name: `importCause_${kind}`,
  values,
});

export const isCauseKind = (text: string): text is CauseKind => Object.hasOwn(texts, `importCause_${text}`);

/** As scripts and the `baton` command have it. */
export const inEnglish = (cause: Cause): string => spell(texts, cause);
