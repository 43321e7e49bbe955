import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { LoggedEvent } from "@/lib/events/event";

/** How many messages are drawn on each side of the one that the chat opens at or jumps to, and added at a time. */
const PAGE = 40;
/** What lies under the view's header is not in view. */
const HEADER_HEIGHT = 64;

/** Places on the branch, from 0. */
interface InView {
  first: number;
  last: number;
}

interface ChatWindow {
  /** For the element that holds the messages. Each has its place in `data-place`. */
  list: RefObject<HTMLDivElement | null>;
  start: number;
  end: number;
  inView: InView | undefined;
  showEarlier(): void;
  showMore(): void;
  jump(place: number): void;
}

function watch(list: HTMLElement, report: (inView: InView) => void): () => void {
  const seen = new Set<Element>();
  const observer = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries) seen[isIntersecting ? "add" : "delete"](target);
      const places = [...seen].map((element) => Number(element.getAttribute("data-place")));
      if (places.length) report({ first: Math.min(...places), last: Math.max(...places) });
    },
    { root: list.closest(".view"), rootMargin: `-${HEADER_HEIGHT}px 0px 0px` },
  );
  for (const element of list.querySelectorAll("[data-place]")) observer.observe(element);
  return () => observer.disconnect();
}

/** Which part of a long branch is drawn, and which part of that is on the screen. */
export function useChatWindow(branch: readonly LoggedEvent[], covered: number, openedAt?: LoggedEvent): ChatWindow {
  const list = useRef<HTMLDivElement>(null);
  const opening = Math.max(0, openedAt ? branch.indexOf(openedAt) : 0);
  const [target, setTarget] = useState<{ place: number }>();
  const [reach, setReach] = useState({ before: PAGE, after: PAGE });
  const [inView, setInView] = useState<InView>();
  // Another version of the chat may be shorter, or lack the message that it was opened at.
  const anchor = useRef(opening);
  if (openedAt && branch[opening] === openedAt) anchor.current = opening;
  const centre = Math.min(target?.place ?? anchor.current, branch.length - 1);
  const [start, end] = [Math.max(0, centre - reach.before), centre + reach.after];

  useLayoutEffect(() => {
    if (!target && !openedAt) return;
    // Above the first message is the notice of a partial chat, which should stay in view.
    if (!target && !opening) return void list.current?.closest(".view")?.scrollTo(0, 0);
    const message = list.current?.querySelector<HTMLElement>(`article[data-place="${centre}"]`);
    message?.scrollIntoView({ block: "start" });
    if (target) message?.focus({ preventScroll: true });
  }, [target]);
  useEffect(() => (list.current ? watch(list.current, setInView) : undefined), [branch, covered, start, end]);

  return {
    list,
    start,
    end,
    inView,
    showEarlier: () => setReach({ ...reach, before: reach.before + PAGE }),
    showMore: () => setReach({ ...reach, after: reach.after + PAGE }),
    jump(place) {
      setTarget({ place });
      setReach({ before: PAGE, after: PAGE });
    },
  };
}
