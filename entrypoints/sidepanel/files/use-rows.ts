import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Visit } from "./visits";

/** Rows drawn beyond each edge of the window, so that scrolling shows no gap. */
const SPARE = 6;

/** The range of a list's rows, all of one height, that is in the window. It keeps the place for the next visit. */
export function useRows(
  list: RefObject<HTMLElement | null>,
  count: number,
  height: number,
  visit: Visit,
): [first: number, end: number] {
  const [first, setFirst] = useState(0);
  const [fitting, setFitting] = useState(0);
  useLayoutEffect(() => list.current?.closest(".view")?.scrollTo({ top: visit.scrollTop }), []);
  useLayoutEffect(() => {
    const [scroller, stop] = [list.current?.closest(".view"), new AbortController()];
    function measure(): void {
      if (!list.current?.isConnected || !scroller) return;
      visit.scrollTop = scroller.scrollTop;
      setFirst(Math.max(0, Math.floor(-list.current.getBoundingClientRect().top / height) - SPARE));
      setFitting(Math.ceil(innerHeight / height) + 2 * SPARE);
    }
    measure();
    scroller?.addEventListener("scroll", measure, stop);
    addEventListener("resize", measure, stop);
    return () => stop.abort();
  }, [count, height]);
  return [Math.min(first, count), Math.min(first + fitting, count)];
}
