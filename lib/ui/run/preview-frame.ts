import { browser } from "wxt/browser";
import { t } from "../translate";
import { shadowed } from "./shadow";

/**
 * Shows the preview of a run, and gives the way to close it. The preview is a page of the extension: text in a shadow
 * root, even a closed one, can be probed with `window.find`. In the top layer, no style of the site's fades or moves it.
 */
export function openPreview(ticket: string): () => void {
  const frame = Object.assign(document.createElement("iframe"), {
    title: t("previewTitle"),
    popover: "auto",
    src: `${browser.runtime.getURL("/run-preview.html")}#${ticket}`,
  });
  const host = shadowed("baton-preview", frame);
  frame.addEventListener("load", () => frame.focus(), { once: true });
  // A click outside dismisses it, which also serves where a site keeps the frame from loading.
  frame.addEventListener("toggle", () => frame.matches(":popover-open") || host.remove());
  document.body.append(host);
  frame.showPopover();
  return () => host.remove();
}
