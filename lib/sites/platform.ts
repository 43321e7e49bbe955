// Where Firefox differs inside a site's page. What differs in the extension API is in lib/browser/platform.ts.
import type { ChatSite } from "./chat-site";

/** False also outside a build, where there is no `import.meta.env`. */
export const IS_FIREFOX: boolean = import.meta.env?.FIREFOX === true;

const BUBBLING = { bubbles: true, cancelable: true };

/** Whether to paste into an editable element that would otherwise get `insertText`. */
export const needsPaste = (editor: HTMLElement, technique: ChatSite["insertion"]): boolean =>
  // Firefox's `insertText` leaves newlines in a text node, where Quill drops them.
  technique === "paste" || (IS_FIREFOX && editor.classList.contains("ql-editor"));

/** A paragraph for each line, as ProseMirror copies text. It drops blank lines from a paste of plain text alone. */
function paragraphsOf(text: string): string {
  const lines = text.split("\n").map((line) => Object.assign(document.createElement("p"), { textContent: line }));
  lines[0]?.setAttribute("data-pm-slice", "1 1 []");
  return lines.map((line) => line.outerHTML).join("");
}

/** A paste of `text` that the page's editor can read. */
export function pasteEvent(editor: HTMLElement, text: string): ClipboardEvent {
  if (!IS_FIREFOX) {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    return new ClipboardEvent("paste", { clipboardData, ...BUBBLING });
  }
  // Firefox ignores `clipboardData`, and hides from the page what a content script sets later. These options are its own.
  const event = new ClipboardEvent("paste", { dataType: "text/plain", data: text, ...BUBBLING } as ClipboardEventInit);
  // Set through the page's own view of the object, the data counts as the page's.
  const asPage = (event.clipboardData as { wrappedJSObject?: DataTransfer } | null)?.wrappedJSObject;
  if (editor.classList.contains("ProseMirror")) asPage?.setData("text/html", paragraphsOf(text));
  return event;
}

/** How `fetch` fails to reach a server. In Firefox it is the page's `TypeError`, which is not the content script's. */
export const isNetworkError = (error: unknown): boolean => (error as Error | undefined)?.name === "TypeError";

/**
 * The events that give a last look at a page. Firefox stops the scripts of a tab that closes with its process, before
 * or during `pagehide`, but waits for `beforeunload`.
 */
export const LEAVING_EVENTS = IS_FIREFOX ? ["beforeunload", "pagehide"] : ["pagehide"];

/**
 * Firefox lets a page into a closed shadow root through any node in it that `window.find` selects or that an event is
 * aimed at (`originalTarget`, `rangeParent`). Only a root with no such node stays closed.
 * @alias
 */
export const CLOSED_ROOTS_LEAK = IS_FIREFOX;
