import type { RefObject } from "preact";
import { useEffect, useState } from "preact/hooks";

/** Long enough that a second click of a double click, or one aimed at what was there before, does nothing. */
const SEEN_MS = 600;
/** The shortest that the browser allows between two checks of what covers an element. */
const CHECK_MS = 100;

export type View = "covered" | "fresh" | "plain";

/**
 * Whether the user can see this element, and has for a moment. The page around the frame could otherwise hide it under
 * something else to click. A browser that can't tell what covers an element only waits.
 */
export function usePlainView(element: RefObject<Element | null>, isReady: boolean): View {
  const [view, setView] = useState<View>("fresh");
  useEffect(() => {
    if (!isReady || !element.current) return;
    let timer: number | undefined;
    const observer = new IntersectionObserver(
      (entries) => {
        const last: (IntersectionObserverEntry & { isVisible?: boolean }) | undefined = entries.at(-1);
        const isSeen = last !== undefined && last.intersectionRatio > 0.9 && last.isVisible !== false;
        clearTimeout(timer);
        setView("fresh");
        timer = window.setTimeout(() => setView(isSeen ? "plain" : "covered"), SEEN_MS);
      },
      { threshold: 0.9, trackVisibility: true, delay: CHECK_MS } as IntersectionObserverInit,
    );
    observer.observe(element.current);
    return () => {
      observer.disconnect();
      clearTimeout(timer);
    };
  }, [element, isReady]);
  return view;
}
