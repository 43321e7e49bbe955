/** Shows a line of text on a page for a moment. It is injected by its source, so it can use nothing outside itself. */
export function toast(text: string, shownMs: number): void {
  const host = document.createElement("baton-toast");
  const line = host.attachShadow({ mode: "closed" }).appendChild(document.createElement("div"));
  line.role = "status";
  line.dir = "auto";
  line.textContent = text;
  line.style.cssText = `all: initial; position: fixed; top: 16px; right: 16px; z-index: 2147483647; max-width: 320px; padding: 10px 14px;
    border-radius: 10px; background: #1c1e22; color: #fff; box-shadow: 0 2px 10px #0005; font: 13px / 1.4 system-ui, sans-serif; pointer-events: none`;
  document.documentElement.append(host);
  setTimeout(() => host.remove(), shownMs);
}
