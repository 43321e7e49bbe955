import type { JSX } from "preact";

/** Stays mounted while hidden, so that the results are still there after one was opened. */
export const SearchView = ({ isShown }: { isShown: boolean }): JSX.Element => <section hidden={!isShown} />;
