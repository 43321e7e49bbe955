import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

const kept = new Map<string, unknown>();

/** State that outlasts its view, until the panel is closed. It is never stored. `name` is the state's own. */
export function useLasting<Value>(name: string, initial: Value): [Value, (value: Value) => void] {
  const [, setChanges] = useState(0);
  function set(value: Value): void {
    kept.set(name, value);
    setChanges((changes) => changes + 1);
  }
  return [kept.has(name) ? (kept.get(name) as Value) : initial, set];
}

/** Scrolls the view around the returned element to where it was left, once its rows are drawn. */
export function useLastingScroll(name: string, isDrawn: boolean): RefObject<HTMLDivElement | null> {
  const content = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const view = content.current?.closest(".view");
    if (!view || !isDrawn) return;
    view.scrollTop = Number(kept.get(name) ?? 0);
    const note = (): unknown => kept.set(name, view.scrollTop);
    view.addEventListener("scroll", note);
    return () => view.removeEventListener("scroll", note);
  }, [isDrawn]);
  return content;
}
