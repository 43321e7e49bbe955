import Quill from "quill/core";
import { sendOnEnter, setAttributes } from "./editable.js";

export function createEditor(host, { attributes, onChange, onEnter }) {
  const quill = new Quill(host);
  setAttributes(quill.root, attributes);
  host.addEventListener("keydown", sendOnEnter(onEnter), { capture: true });
  quill.on("text-change", onChange);
  let caret = 0;
  quill.on("editor-change", () => {
    caret = quill.selection.getRange()[0]?.index ?? caret;
  });
  return {
    element: quill.root,
    // A Quill document always ends with a newline.
    text: () => quill.getText().slice(0, -1),
    focus: () => quill.setSelection(caret),
    setText(text) {
      const hadFocus = quill.hasFocus();
      quill.setText(`${text}\n`);
      caret = text.length;
      if (hadFocus) quill.setSelection(text.length);
    },
  };
}
