import type { Reader, Stay, WorkAdapter } from "../work-site";
import { isPageAt, placeAt } from "./address";
import { LAYOUT } from "./layout";
import { Page } from "./page";
import { openPanes, type Pane } from "./pane";
import { Scanner } from "./scanner";
import { Typing } from "./typing";

function visit({ signal, lookSoon }: Stay): Reader {
  const place = placeAt(new URL(location.href));
  const pages = new Map<string, Page>();
  const scanner = new Scanner();

  function pageIn(pane: Pane): Page {
    const page = pages.get(pane.id) ?? new Page(pane);
    pages.set(pane.id, page);
    return page;
  }

  const typing = new Typing(
    {
      begin(pane) {
        pageIn(pane).keepTyping();
        lookSoon();
      },
      done(pane, steps, { effect }) {
        pageIn(pane).record(steps);
        if (effect === "undo") pageIn(pane).followUndo(pane);
      },
    },
    signal,
  );

  function onBlur(): void {
    if (typing.isComposing) return;
    typing.finish();
    for (const page of pages.values()) page.stopTyping();
    lookSoon(0);
  }

  const observer = new MutationObserver((records) => {
    scanner.notice(records);
    typing.notice(records);
  });
  const attributeFilter = ["class", "checked", "aria-checked", "data-block-id"];
  observer.observe(document.documentElement, { subtree: true, childList: true, characterData: true, attributeFilter });
  signal.addEventListener("abort", () => observer.disconnect());
  addEventListener("blur", onBlur, { passive: true, signal });
  // A peek's five seconds start and stop with the address, which need not change the document.
  (window as { navigation?: EventTarget }).navigation?.addEventListener("currententrychange", () => lookSoon(), {
    signal,
  });
  // The first look starts the page's clock.
  lookSoon(0);

  return {
    look(moment) {
      // Once the address is another place's, any part of the document may be too.
      const panes = placeAt(new URL(location.href)) === place ? openPanes() : [];
      for (const pane of panes) pageIn(pane);
      if (moment.isLeaving) typing.finish();
      const waits = [...pages].map(([id, page]) => {
        const pane = panes.find((one) => one.id === id);
        if (!pane && typing.pageId === id) typing.finish();
        return page.look({ ...moment, pane, scanner, isComposing: typing.isComposing });
      });
      if (waits.some(Number.isFinite)) lookSoon(Math.min(...waits));
      return [...pages.values()].map((page) => page.finding());
    },
    needs(): Record<string, number> {
      if (!isPageAt(new URL(location.href)) || document.querySelector(LAYOUT.chat)) return {};
      return { frame: document.querySelectorAll(LAYOUT.frame).length, title: openPanes().length };
    },
  };
}

export const notion: WorkAdapter = { placeAt, visit };
