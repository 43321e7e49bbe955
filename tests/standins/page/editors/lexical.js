import { createEmptyHistoryState, registerHistory } from "@lexical/history";
import { registerPlainText } from "@lexical/plain-text";
import { $createParagraphNode, $getRoot, createEditor as createLexical } from "lexical";
import { appendEditable, sendOnEnter } from "./editable.js";

const HISTORY_MERGE_MS = 300;

export function createEditor(host, { attributes, onChange, onEnter }) {
  const element = appendEditable(host, attributes);
  const editor = createLexical({ namespace: "stand-in", onError: reportError });
  editor.setRootElement(element);
  registerPlainText(editor);
  registerHistory(editor, createEmptyHistoryState(), HISTORY_MERGE_MS);
  editor.registerTextContentListener(onChange);
  host.addEventListener("keydown", sendOnEnter(onEnter), { capture: true });

  function setText(text) {
    const replace = () => {
      const paragraph = $createParagraphNode();
      $getRoot().clear().append(paragraph);
      paragraph.select().insertRawText(text);
    };
    editor.update(replace, { discrete: true });
  }
  setText("");

  return {
    element,
    setText,
    text: () => editor.getEditorState().read(() => $getRoot().getTextContent()),
    focus() {
      element.focus();
      editor.focus();
    },
  };
}
