import type { JSX } from "preact";

export const Library = (): JSX.Element | null => null;
