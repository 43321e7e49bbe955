import { elementOf, LAYOUT } from "./layout";

/** What an act can do to a page. `rearrange` is Enter, Tab and duplicating. */
type Effect = "insert" | "paste" | "erase" | "rearrange" | "undo" | "tick";

export interface Intent {
  effect: Effect;
  /** The text that a paste brings. */
  brought?: string;
}

const KEYS: Record<string, Effect> = { Enter: "rearrange", Tab: "rearrange", Backspace: "erase", Delete: "erase" };
const SHORTCUTS: Record<string, Effect> = { z: "undo", y: "undo", d: "rearrange", enter: "tick" };
const INPUTS: [RegExp, Effect][] = [
  [/^history/, "undo"],
  [/^delete/, "erase"],
  [/^insertParagraph/, "rearrange"],
  [/^insertFromPaste/, "paste"],
];

export function isOnCheckbox(event: Event): boolean {
  const target = elementOf(event.target);
  return Boolean(target?.matches(LAYOUT.checkbox) || target?.closest(`${LAYOUT.marker}, label`));
}

/** Notion handles many keys itself, with no input event. Keys that only move the caret or copy are no acts. */
function effectOfKey(event: KeyboardEvent): Effect | undefined {
  if (event.isComposing) return undefined;
  if (event.key === " " && isOnCheckbox(event)) return "tick";
  if (event.ctrlKey || event.metaKey) return SHORTCUTS[event.key.toLowerCase()] ?? KEYS[event.key];
  return KEYS[event.key] ?? (event.key.length === 1 ? "insert" : undefined);
}

function effectOf(event: Event): Effect | undefined {
  if (event instanceof KeyboardEvent) return effectOfKey(event);
  if (event instanceof InputEvent) return INPUTS.find(([type]) => type.test(event.inputType))?.[1] ?? "insert";
  if (event instanceof ClipboardEvent) return event.type === "paste" ? "paste" : "erase";
  // By the time of the click, a checkbox already shows its new state.
  if (event.type === "pointerdown") return isOnCheckbox(event) ? "tick" : undefined;
  return "insert";
}

/** The events that come before the change that they make. */
export const ACT_EVENTS = ["keydown", "beforeinput", "paste", "cut", "compositionstart", "pointerdown"];

export function intentOf(event: Event): Intent | undefined {
  const effect = effectOf(event);
  const data =
    event instanceof ClipboardEvent ? event.clipboardData : event instanceof InputEvent && event.dataTransfer;
  return effect && { effect, brought: data ? data.getData("text/plain") : undefined };
}
