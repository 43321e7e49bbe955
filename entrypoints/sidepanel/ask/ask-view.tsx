import type { JSX } from "preact";

/** Stays mounted while hidden, so that an answer is still there after one of its sources was opened. */
export const AskView = ({ isShown }: { isShown: boolean }): JSX.Element => <section hidden={!isShown} />;
