/**
 * A `ref` for a part whose controls come and go. When the one that has the focus goes, the part takes it: it would
 * otherwise fall to the page, and a screen reader would start again from the top.
 */
export function catchFocus(part: HTMLElement | null): (() => void) | undefined {
  if (!part) return undefined;
  let focused: Element | undefined;
  function note({ target }: FocusEvent): void {
    focused = target instanceof Element ? target : undefined;
  }
  const observer = new MutationObserver(() => {
    if (!focused || focused.isConnected) return;
    focused = undefined;
    if (document.activeElement === document.body) focusOn(part, { preventScroll: true });
  });
  part.addEventListener("focusin", note);
  observer.observe(part, { childList: true, subtree: true });
  return () => {
    part.removeEventListener("focusin", note);
    observer.disconnect();
  };
}

/** Focuses what is no control. It is focusable only meanwhile, so that a click on its text does as usual. */
export function focusOn(element: HTMLElement | null, options?: FocusOptions): void {
  if (!element) return;
  element.tabIndex = -1;
  element.focus(options);
  element.addEventListener("blur", () => element.removeAttribute("tabindex"), { once: true });
}
