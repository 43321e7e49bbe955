import { foldersAbove } from "@/lib/browser/files/paths";
import { fileLink } from "../route";

/** The explorer's keys, wherever in the panel the focus is. Returns what removes them. */
export function listenForKeys(path: string): () => void {
  function press(event: KeyboardEvent): void {
    const { key, target } = event;
    if (event.defaultPrevented || event.isComposing || event.altKey || event.ctrlKey || event.metaKey) return;
    if (document.querySelector("dialog[open]")) return;
    const [isTyping, parent] = [target instanceof HTMLInputElement, foldersAbove(path).at(-1)];
    if (key === "Backspace" && !isTyping && parent) location.hash = fileLink(parent);
    const selector =
      key === "ArrowDown" ? '.entries [tabindex="0"]' : key === "/" && !isTyping && ".files-filter input";
    const next = selector && document.querySelector<HTMLElement>(selector);
    if (!next) return;
    event.preventDefault();
    next.focus();
  }
  addEventListener("keydown", press);
  return () => removeEventListener("keydown", press);
}
