import { render } from "preact";
import type { ChipView } from "../../handoff/in-page";
import { closedRoot } from "../closed-root";
import { Chip, type ChipActions } from "./chip";
import styles from "./chip.css?inline";

const MARGIN = 12;
/** The sites draw a padded box around the editor, and the chip sits above that. */
const ABOVE_EDITOR = 22;

export interface MountedChip {
  show(view: ChipView | undefined): void;
  /** Keeps it by the composer after the page has changed. */
  follow(): void;
  /** A limit notice, which says when the limit ends, is often just where the chip would be. */
  keepClearOf(element: Element): void;
}

/** An editor with a long draft scrolls inside a frame, and only the frame's top is on screen. */
function visibleTop(editor: HTMLElement): number {
  let { top } = editor.getBoundingClientRect();
  for (let box = editor.parentElement; box; box = box.parentElement)
    if (box.scrollTop > 0) top = Math.max(top, box.getBoundingClientRect().top);
  return top;
}

/** The chip is in a closed shadow root: the page can't read the thread titles in it, or reach its buttons. */
export function mountChip(
  composer: () => HTMLElement | undefined,
  signal: AbortSignal,
  actions: ChipActions,
): MountedChip {
  const { host, root } = closedRoot("baton-chip", styles);

  let frame: number | undefined;
  let obstacle: Element | undefined;
  function place(): void {
    frame = undefined;
    const editor = composer();
    const { left = MARGIN, width = innerWidth } = editor?.getBoundingClientRect() ?? {};
    const chip = root.firstElementChild as HTMLElement;
    const { style } = chip;
    style.setProperty("--left", `${left}px`);
    style.setProperty("--width", `${Math.min(Math.max(width, 420), innerWidth - left - MARGIN)}px`);
    // The list of sites wraps, so the height depends on the width.
    const room = chip.offsetHeight + ABOVE_EDITOR;
    const editorTop = editor ? visibleTop(editor) : innerHeight;
    const box = obstacle?.isConnected ? obstacle.getBoundingClientRect() : undefined;
    const isInTheWay = box && box.top < editorTop && box.bottom > editorTop - room;
    const top = Math.max(isInTheWay ? box.top : editorTop, room);
    style.setProperty("--bottom", `${Math.max(MARGIN, innerHeight - top + ABOVE_EDITOR)}px`);
    const { colorScheme } = getComputedStyle(document.documentElement);
    style.colorScheme = colorScheme === "normal" ? "" : colorScheme;
  }
  function follow(): void {
    if (host.isConnected) frame ??= requestAnimationFrame(place);
  }
  function show(view: ChipView | undefined): void {
    if (frame !== undefined) cancelAnimationFrame(frame);
    frame = undefined;
    // The focus would otherwise fall to the page's start.
    if (!view && root.activeElement) composer()?.focus({ preventScroll: true });
    render(view && <Chip view={view} actions={actions} />, root);
    if (!view) host.remove();
    else if (!host.isConnected) document.body.append(host);
    if (view) place();
  }

  addEventListener("resize", follow, { signal });
  addEventListener("scroll", follow, { signal, capture: true, passive: true });
  signal.addEventListener("abort", () => show(undefined));
  return {
    show,
    follow,
    keepClearOf(element) {
      obstacle = element;
    },
  };
}
