import { Editor } from "@tiptap/core";
import StarterKit from "@tiptap/starter-kit";
import { paragraphsOf, sendOnEnter, textOf } from "./editable.js";

export function createEditor(host, { attributes, onChange, onEnter }) {
  const editor = new Editor({
    element: host,
    extensions: [StarterKit.configure({ trailingNode: false })],
    injectCSS: false,
    // They would turn the Markdown that a test types into marks and lists. The paste rules still do.
    enableInputRules: false,
    editorProps: { attributes, handleKeyDown: (_view, event) => sendOnEnter(onEnter)(event) },
    onUpdate: onChange,
  });
  return {
    element: editor.view.dom,
    text: () => textOf(editor.state.doc),
    focus: () => editor.view.focus(),
    setText(text) {
      editor.commands.setContent(paragraphsOf(text));
      editor.commands.setTextSelection(editor.state.doc.content.size);
    },
  };
}
