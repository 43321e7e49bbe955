import { letters } from "../../text/fold";
import type { ChatSite } from "../chat-site";
import { needsPaste, pasteEvent } from "../platform";
import { readEditor, select, selectableText } from "./editor";

/** Editors apply a change a moment later. Trying another way before that would insert the text twice. */
const APPLY_MS = 1500;
const POLL_MS = 20;
/** For 200 ms after it gets the focus, ProseMirror takes back any move of the caret to its start. */
const AFTER_FOCUS_MS = 220;

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

async function until(holds: () => boolean): Promise<boolean> {
  // An editor may also take back, in its next turn, a change that the browser made.
  await pause(0);
  for (const deadline = Date.now() + APPLY_MS; !holds(); await pause(POLL_MS)) if (Date.now() > deadline) return false;
  return true;
}

const isLexical = (editor: HTMLElement): boolean => editor.hasAttribute("data-lexical-editor");

/** Editors keep a selection of their own, and read the browser's when told that it changed. */
async function selectIn(editor: HTMLElement, start: number, end = start): Promise<void> {
  select(editor, start, end);
  document.dispatchEvent(new Event("selectionchange"));
  await pause(0);
}

/** Call before `prepend` or `remove`. */
export async function focus(editor: HTMLElement): Promise<void> {
  if (document.activeElement === editor) return;
  editor.focus({ preventScroll: true });
  if (selectableText(editor)) await pause(AFTER_FOCUS_MS);
}

/** False if the editor took no notice. */
const paste = (editor: HTMLElement, text: string): boolean => !editor.dispatchEvent(pasteEvent(editor, text));

/** `inserted` only if it all reads back; `interrupted` if the user typed first, and nothing was put in. */
export type Insertion = "inserted" | "refused" | "interrupted";

/** Puts text before `draft`, which is what the editor is known to hold, and the caret at the end. */
export async function prepend(
  editor: HTMLElement,
  text: string,
  draft: string,
  technique: ChatSite["insertion"],
): Promise<Insertion> {
  const expected = letters(text + draft);
  const isAsKnown = (): boolean => readEditor(editor).trim() === draft.trim();
  if (isAsKnown()) await selectIn(editor, 0);
  // A key that came meanwhile has moved the caret, and the text would land in the middle of a word.
  if (!isAsKnown()) return "interrupted";
  // Lexical loses newlines from `insertText` and still reports success; a textarea ignores a synthetic paste.
  const prefersPaste = isLexical(editor) || (needsPaste(editor, technique) && editor.isContentEditable);
  if (!(prefersPaste && paste(editor, text))) document.execCommand("insertText", false, text);
  // The user may already be typing after it, so this looks for the text, not for equality.
  const isIn = await until(() => letters(readEditor(editor)).startsWith(letters(text)));
  const hasDraft = expected !== letters(text);
  if (isIn && hasDraft && letters(readEditor(editor)) === expected) await selectIn(editor, Number.POSITIVE_INFINITY);
  return isIn ? "inserted" : "refused";
}

/** Deletes a stretch of the editor's `selectableText`, and the blank lines after it. */
export async function remove(editor: HTMLElement, start: number, end: number): Promise<boolean> {
  const text = selectableText(editor);
  const rest = text.slice(end).replace(/^\n+/, "");
  await selectIn(editor, start, rest ? text.length - rest.length : Number.POSITIVE_INFINITY);
  if (isLexical(editor))
    editor.dispatchEvent(
      new InputEvent("beforeinput", { inputType: "deleteContentBackward", bubbles: true, cancelable: true }),
    );
  else document.execCommand("delete");
  const isOut = await until(() => selectableText(editor).length <= text.length - (end - start));
  if (isOut && rest) await selectIn(editor, Number.POSITIVE_INFINITY);
  return isOut;
}
