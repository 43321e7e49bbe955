import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";

const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

interface Props {
  label: string;
  query: string;
  change(query: string): void;
  /** False while the choices are those of an earlier query. */
  isCurrent: boolean;
  /** Buttons. Those that the query found have `data-found`. */
  children: ComponentChildren;
}

/** A field over the choices that it narrows. The arrows walk through them, and Enter takes the first that was found. */
export function FindList({ label, query, change, isCurrent, children }: Props): JSX.Element {
  const whole = useRef<HTMLDivElement>(null);
  function onKeyDown(event: KeyboardEvent): void {
    const stops = [...(whole.current?.querySelectorAll<HTMLElement>("input, button") ?? [])];
    const [place, step] = [stops.findIndex((stop) => stop.matches(":focus")), STEPS[event.key]];
    // Enter would otherwise press the form's first button, whatever that is.
    if (event.isComposing || !(step || (event.key === "Enter" && place === 0))) return;
    event.preventDefault();
    if (step) stops[place + step]?.focus();
    else if (isCurrent) stops.find((stop) => stop.dataset.found)?.[query.trim() ? "click" : "focus"]();
  }
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the keys are pressed on the field and the buttons inside.
    <div ref={whole} class="stack" onKeyDown={onKeyDown}>
      <input
        type="text"
        dir="auto"
        aria-label={label}
        placeholder={label}
        value={query}
        onInput={({ currentTarget }) => change(currentTarget.value)}
      />
      <div class="choices">{children}</div>
    </div>
  );
}
