import type { JSX } from "preact";

export const LanguageModelCard = (): JSX.Element | null => null;
