import { Ellipsis, type LucideIcon } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

const MARGIN_PX = 8;

export function MenuItem({ icon: Icon, label, act }: { icon: LucideIcon; label: string; act(): unknown }): JSX.Element {
  return (
    <button type="button" role="menuitem" tabIndex={-1} onClick={act}>
      <Icon size={14} />
      {label}
    </button>
  );
}

/** Below its button where there is room, and always inside the window. */
function place(menu: HTMLElement, button: HTMLElement): void {
  const [{ width, height }, { left, right, top, bottom }] = [
    menu.getBoundingClientRect(),
    button.getBoundingClientRect(),
  ];
  const fitsBelow = bottom + height + MARGIN_PX <= innerHeight;
  const aligned = document.dir === "rtl" ? Math.min(left, innerWidth - width - MARGIN_PX) : right - width;
  menu.style.left = `${Math.max(MARGIN_PX, aligned)}px`;
  menu.style.top = `${Math.max(MARGIN_PX, fitsBelow ? bottom : top - height)}px`;
}

const itemsOf = (menu: HTMLElement): HTMLElement[] => [...menu.querySelectorAll<HTMLElement>("[role=menuitem]")];

/** A row that is removed or moved takes its button along, so the focus passes to that of the nearest row. */
function bequeathFocus(button: HTMLElement | null): void {
  if (!button || button !== document.activeElement) return;
  const all = [...document.querySelectorAll<HTMLElement>(".menu-button")];
  const heirs = [...all.slice(all.indexOf(button) + 1), ...all.slice(0, all.indexOf(button)).reverse()];
  queueMicrotask(() => {
    if (document.activeElement === document.body)
      heirs.find(({ isConnected }) => isConnected)?.focus({ preventScroll: true });
  });
}

interface Props {
  label: string;
  /** The id of the element that it acts on. */
  about?: string;
  /** Runs before it opens. */
  prepare?(): Promise<void>;
  children: ComponentChildren;
}

/** A button with a menu of `MenuItem`s. */
export function Menu({ label, about, prepare, children }: Props): JSX.Element {
  const [button, menu] = [useRef<HTMLButtonElement>(null), useRef<HTMLDivElement>(null)];
  const [isOpen, setOpen] = useState(false);
  useLayoutEffect(() => {
    if (!isOpen || !menu.current || !button.current) return;
    menu.current.showPopover();
    const [list, opener] = [menu.current, button.current];
    place(list, opener);
    itemsOf(menu.current)[0]?.focus();
    const closeIfOutside = ({ target }: Event): void => {
      if (![menu, button].some(({ current }) => target instanceof Node && current?.contains(target))) setOpen(false);
    };
    const listening = new AbortController();
    for (const type of ["pointerdown", "wheel", "focusin"])
      addEventListener(type, closeIfOutside, { capture: true, signal: listening.signal });
    addEventListener("resize", () => place(list, opener), listening);
    return () => listening.abort();
  }, [isOpen]);

  useLayoutEffect(() => {
    const own = button.current;
    return () => bequeathFocus(own);
  }, []);

  async function toggle(): Promise<void> {
    if (!isOpen) await prepare?.();
    setOpen(!isOpen);
  }

  function close(): void {
    button.current?.focus();
    setOpen(false);
  }

  function onKeyDown(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const items = itemsOf(event.currentTarget);
    const index = items.findIndex((item) => item.matches(":focus"));
    const next = { ArrowDown: (index + 1) % items.length, ArrowUp: index - 1, Home: 0, End: -1 }[event.key];
    if (next !== undefined) {
      event.preventDefault();
      items.at(next)?.focus();
    } else if (event.key === "Escape" || event.key === "Tab") close();
  }

  return (
    <>
      <button
        ref={button}
        type="button"
        class="quiet menu-button"
        aria-label={label}
        aria-describedby={about}
        aria-haspopup="menu"
        aria-expanded={isOpen}
        title={label}
        onClick={toggle}
      >
        <Ellipsis size={15} />
      </button>
      {isOpen && (
        <div
          ref={menu}
          popover="manual"
          role="menu"
          class="menu"
          aria-label={label}
          onKeyDown={onKeyDown}
          // Before the item acts, so that a dialog that it opens gives the focus back to the button.
          onClickCapture={close}
        >
          {children}
        </div>
      )}
    </>
  );
}
