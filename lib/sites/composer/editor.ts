import type { ChatSite } from "../chat-site";
import { literalText } from "../markdown/literal";

export const isEditor = (target: unknown): target is HTMLElement =>
  target instanceof HTMLTextAreaElement || (target instanceof HTMLElement && target.isContentEditable);

/** The box where the user writes the next message. Code blocks and edit boxes inside messages are editable too. */
export function findComposer(site: ChatSite): HTMLElement | undefined {
  for (const selector of site.composers) {
    const composer = [...document.querySelectorAll(selector)].findLast(
      (element): element is HTMLElement =>
        isEditor(element) && !(site.inactive && element.closest(site.inactive)) && element.checkVisibility(),
    );
    if (composer) return composer;
  }
  return undefined;
}

export const readEditor = (editor: HTMLElement): string =>
  editor instanceof HTMLTextAreaElement ? editor.value : literalText(editor).replace(/[\u200b\ufeff]/g, "");

/** Selects from one offset of the editor's text nodes to another. `Infinity` is its very end. */
export function select(editor: HTMLElement, start: number, end = start): void {
  if (editor instanceof HTMLTextAreaElement) {
    editor.setSelectionRange(Math.min(start, editor.value.length), Math.min(end, editor.value.length));
    return;
  }
  const point = (offset: number): [Node, number] => {
    const walker = document.createTreeWalker(editor, NodeFilter.SHOW_TEXT);
    for (let passed = 0; offset > 0 && walker.nextNode(); passed += walker.currentNode.textContent?.length ?? 0)
      if (offset < passed + (walker.currentNode.textContent?.length ?? 0)) return [walker.currentNode, offset - passed];
    const edge = (offset > 0 ? editor.lastElementChild : editor.firstElementChild) ?? editor;
    const line = edge.localName === "br" ? editor : edge;
    return [line, offset > 0 ? line.childNodes.length : 0];
  };
  getSelection()?.setBaseAndExtent(...point(start), ...point(end));
}

/** The text that `select` counts its offsets in. */
export const selectableText = (editor: HTMLElement): string =>
  editor instanceof HTMLTextAreaElement ? editor.value : (editor.textContent ?? "");
