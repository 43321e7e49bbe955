import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { isReturn } from "./route";

const kept = new Map<string, unknown>();
/** Undo may set a state through a view that has since been made anew. */
const redraws = new Map<string, () => void>();

/** State that outlasts its view, until the panel is closed. It is never stored. `name` is the state's own. */
export function useLasting<Value>(name: string, initial: Value): [Value, (value: Value) => void] {
  const [, setChanges] = useState(0);
  useLayoutEffect(() => {
    redraws.set(name, () => setChanges((changes) => changes + 1));
  }, [name]);
  function set(value: Value): void {
    kept.set(name, value);
    redraws.get(name)?.();
  }
  return [kept.has(name) ? (kept.get(name) as Value) : initial, set];
}

/** The link by which each view was left. Several may have one address. */
const exits = new Map<string, { href: string; place: number }>();

const linksTo = (view: Element, href: string): HTMLAnchorElement[] =>
  [...view.querySelectorAll("a")].filter((link) => link.href === href);

/** After Back, gives the focus to the link by which the view around `content` was left, once its rows are drawn. */
export function useLastingFocus(name: string, content: RefObject<HTMLElement | null>, isDrawn: boolean): void {
  useLayoutEffect(() => {
    const view = content.current?.closest(".view");
    if (!view || !isDrawn) return;
    const exit = exits.get(name);
    exits.delete(name);
    if (exit && isReturn() && document.activeElement === document.body) linksTo(view, exit.href)[exit.place]?.focus();
    function note({ target }: Event): void {
      const link = target instanceof Element && target.closest("a");
      if (view && link) exits.set(name, { href: link.href, place: linksTo(view, link.href).indexOf(link) });
    }
    view.addEventListener("click", note);
    return () => view.removeEventListener("click", note);
  }, [isDrawn]);
}

/** Scrolls the view around the returned element to where it was left, and puts the focus back too. */
export function useLastingPlace(name: string, isDrawn: boolean): RefObject<HTMLDivElement | null> {
  const content = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const view = content.current?.closest(".view");
    if (!view || !isDrawn) return;
    view.scrollTop = Number(kept.get(name) ?? 0);
    const note = (): unknown => kept.set(name, view.scrollTop);
    view.addEventListener("scroll", note);
    return () => view.removeEventListener("scroll", note);
  }, [isDrawn]);
  useLastingFocus(name, content, isDrawn);
  return content;
}
