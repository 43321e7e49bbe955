import { createRef, type JSX } from "preact";

/** A screen reader has taken the text by then, and it must not be met again by someone who reads through the page. */
const KEPT_MS = 2000;
/** Long enough for a view to have read its data. */
const SETTLED_MS = 700;

const region = createRef<HTMLDivElement>();
let timer: ReturnType<typeof setTimeout> | undefined;

/** Where `say` puts its text. A live region is announced only if it was there before its text. */
export const Speech = (): JSX.Element => <div ref={region} class="unseen speech" aria-live="polite" />;

/** Says a text to a screen reader in one piece. Of markup in a live region, Orca reads the parts twice and out of order. */
export function say(text: string): void {
  region.current?.replaceChildren(text);
  clearTimeout(timer);
  timer = setTimeout(() => region.current?.replaceChildren(), KEPT_MS);
}

/** A `ref` for a text whose changes are spoken. Orca also reads a region that is live as it appears, out of context. */
export function speakChanges(element: HTMLElement | null): void {
  if (element) setTimeout(() => element.setAttribute("aria-live", "polite"), SETTLED_MS);
}

/** For a dialog's title. Orca says nothing of a dialog that opens on a button or on text, but reads a new live region. */
export const SPOKEN_ON_OPENING = { "aria-live": "polite" } as const;
