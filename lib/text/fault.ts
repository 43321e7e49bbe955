import texts from "../../assets/locales/en/faults.json" with { type: "json" };
import { type Phrase, spell } from "./phrase";

type KindOf<Name> = Name extends `fault_${infer Kind}` ? Kind : never;

export type FaultPhrase = Phrase<keyof typeof texts>;

interface Options extends ErrorOptions {
  values?: FaultPhrase["values"];
  /** For the shell and for scripts, where they are told more than the interface is. */
  message?: string;
}

/** An error that a user can meet. Its message is in English, and the pages show its `phrase` in their own language. */
export class Fault extends Error {
  readonly phrase: FaultPhrase;

  constructor(kind: KindOf<keyof typeof texts>, { values = [], message, ...options }: Options = {}) {
    const phrase: FaultPhrase = { name: `fault_${kind}`, values };
    super(message ?? spell(texts, phrase), options);
    this.phrase = phrase;
  }
}

/** A stored phrase may have a name that a later release no longer has. */
export const isFaultPhrase = (value: unknown): value is FaultPhrase =>
  typeof value === "object" && value !== null && "name" in value && Object.hasOwn(texts, String(value.name));
