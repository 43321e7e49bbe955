import type { JSX } from "preact";

export const AskCard = (): JSX.Element | null => null;
