import { closedRoot } from "../closed-root";
import styles from "./run.css?inline";

/** Puts a part of the Run button where the page can't reach it, in the page's own light or dark. */
export function shadowed(name: string, content: HTMLElement): HTMLElement {
  const { host, root } = closedRoot(name, styles);
  root.append(content);
  const { colorScheme } = getComputedStyle(document.documentElement);
  content.style.colorScheme = colorScheme === "normal" ? "" : colorScheme;
  return host;
}
