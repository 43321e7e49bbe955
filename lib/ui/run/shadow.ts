import tokens from "../tokens.css?inline";
import styles from "./run.css?inline";

let sheet: CSSStyleSheet | undefined;

/** An element of ours in the page, whose inside the page can't reach. */
export function shadowed(name: string, content: HTMLElement): HTMLElement {
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(tokens + styles);
  }
  const host = document.createElement(name);
  const root = host.attachShadow({ mode: "closed" });
  root.adoptedStyleSheets = [sheet];
  root.append(content);
  const { colorScheme } = getComputedStyle(document.documentElement);
  content.style.colorScheme = colorScheme === "normal" ? "" : colorScheme;
  // The sites send stray key presses to their composer.
  for (const type of ["keydown", "keypress", "keyup"]) host.addEventListener(type, (event) => event.stopPropagation());
  return host;
}
