import { options, redraw, update } from "./state.js";

const MOUNTED_MESSAGES = 6;
const OLDER_TURNS_MS = 150;
const EDGE_PX = 4;

/** Decides which rows of a chat are mounted, and keeps the scroll position steady as they come and go. */
export function createViewport({ messagesPerRow, loadsOlderTurns }) {
  const windowed = options.virtualised && !loadsOlderTurns;
  const batch = MOUNTED_MESSAGES / messagesPerRow;
  const heights = new Map();
  const elements = new Map();
  let keys = [];
  let range = [0, 0];
  let firstLoaded;
  let pinnedToEnd = true;
  let lastTop = 0;

  // Tall enough that the mounted messages overfill the screen, however short they are.
  const leastHeight = () => Math.ceil((messagesPerRow * innerHeight) / (MOUNTED_MESSAGES - 1));
  const heightOf = (key) => heights.get(key) ?? leastHeight();
  const span = (from, to) => keys.slice(from, to).reduce((sum, key) => sum + heightOf(key), 0);

  function rowAt(offset) {
    let bottom = 0;
    const index = keys.findIndex((key) => {
      bottom += heightOf(key);
      return bottom > offset;
    });
    return index === -1 ? keys.length - 1 : index;
  }

  function wantedRange() {
    if (!options.virtualised || keys.length === 0) return [0, keys.length];
    if (loadsOlderTurns) {
      firstLoaded = Math.min(firstLoaded ?? Math.max(0, keys.length - batch), keys.length - 1);
      return [firstLoaded, keys.length];
    }
    const screenHeight = viewport.scroller?.clientHeight ?? 0;
    const top = pinnedToEnd ? span(0) - screenHeight : viewport.scroller.scrollTop;
    const to = Math.max(rowAt(top + screenHeight) + 1, Math.min(batch, keys.length));
    return [Math.max(0, Math.min(rowAt(top), to - batch)), to];
  }

  /** Measures the mounted rows, and returns how far that moved what the reader was looking at. */
  function measure() {
    const { scrollTop } = viewport.scroller;
    const firstVisible = rowAt(scrollTop);
    const known = keys.findIndex((key, index) => index >= firstVisible && index < range[1] && heights.has(key));
    const anchor = known === -1 ? firstVisible : known;
    const before = span(0, anchor);
    for (const key of keys.slice(...range)) heights.set(key, elements.get(key).getBoundingClientRect().height);
    return scrollTop === 0 ? 0 : span(0, anchor) - before;
  }

  function loadOlder() {
    viewport.loadingOlder = true;
    setTimeout(() => {
      const { scroller } = viewport;
      const fromEnd = scroller.scrollHeight - scroller.scrollTop;
      firstLoaded = Math.max(0, firstLoaded - batch);
      update(viewport, { loadingOlder: false });
      scroller.scrollTop = scroller.scrollHeight - fromEnd;
    }, OLDER_TURNS_MS);
  }

  const viewport = {
    scroller: undefined,
    loadingOlder: false,
    atTop: () => range[0] === 0 && viewport.scroller.scrollTop === 0,
    followEnd() {
      viewport.noteScroll();
      pinnedToEnd = true;
    },
    attach(scroller) {
      if (!scroller) return;
      viewport.scroller = scroller;
      scroller.addEventListener("scroll", () => {
        if (firstLoaded > 0 && scroller.scrollTop < EDGE_PX && !viewport.loadingOlder) loadOlder();
        redraw();
      });
    },
    noteScroll() {
      if (!viewport.scroller || viewport.scroller.scrollTop === lastTop) return;
      const { scrollTop, scrollHeight, clientHeight } = viewport.scroller;
      pinnedToEnd = scrollHeight - clientHeight - scrollTop < EDGE_PX;
      lastTop = scrollTop;
    },

    /** Every row, the mounted ones, and the room that the others would take above and below. */
    arrange(messages) {
      const groups = [...Map.groupBy(messages, ({ index }) => Math.floor(index / messagesPerRow)).values()];
      keys = groups.map(([first]) => first.id);
      range = wantedRange();
      const style = options.virtualised ? { minHeight: `${leastHeight()}px` } : undefined;
      const rows = groups.map((group, index) => {
        const key = keys[index];
        const ref = (element) => {
          if (element) elements.set(key, element);
        };
        const isMounted = index >= range[0] && index < range[1];
        return { messages: group, isMounted, height: `${heightOf(key)}px`, box: { key, ref, style } };
      });
      const [above, below] = [span(0, range[0]), span(range[1])].map((height) => `${windowed ? height : 0}px`);
      return { rows, mounted: rows.slice(...range), above, below };
    },

    /** Call after each render. False means that another is needed. */
    settle() {
      const { scroller } = viewport;
      const shift = windowed ? measure() : 0;
      if (pinnedToEnd) scroller.scrollTop = scroller.scrollHeight;
      else if (shift !== 0) scroller.scrollTop += shift;
      lastTop = scroller.scrollTop;
      return String(wantedRange()) === String(range);
    },
  };
  return viewport;
}
