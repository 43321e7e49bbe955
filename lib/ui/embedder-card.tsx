import type { JSX } from "preact";

export const EmbedderCard = (): JSX.Element | null => null;
