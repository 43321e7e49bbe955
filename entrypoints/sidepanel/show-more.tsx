import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "@/lib/ui/translate";

const STOPS = "article[tabindex], a[href]";

/** Lengthens the list beside it. Pressed by key, it hands the focus to the first new row, which Tab would skip. */
export function ShowMore({ label = t("showMore"), show }: { label?: string; show(): void }): JSX.Element {
  const waiting = useRef<MutationObserver>(undefined);
  // The last rows arrive in the drawing that removes this button, and are reported after it.
  useEffect(() => () => void setTimeout(() => waiting.current?.disconnect()), []);

  function press({ detail, currentTarget: button }: MouseEvent & { currentTarget: HTMLElement }): void {
    const list = button.parentElement;
    waiting.current?.disconnect();
    if (list && detail === 0) {
      const known = new Set(list.querySelectorAll(STOPS));
      waiting.current = new MutationObserver((_, observer) => {
        const first = [...list.querySelectorAll<HTMLElement>(STOPS)].find((stop) => !known.has(stop));
        if (!first) return;
        observer.disconnect();
        if (document.activeElement === button || document.activeElement === document.body) first.focus();
      });
      waiting.current.observe(list, { childList: true, subtree: true });
    }
    show();
  }
  return (
    <button type="button" onClick={press}>
      {label}
    </button>
  );
}
