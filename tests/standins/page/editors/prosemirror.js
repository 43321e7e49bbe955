import { baseKeymap, splitBlock } from "prosemirror-commands";
import { history, redo, undo } from "prosemirror-history";
import { keymap } from "prosemirror-keymap";
import { Fragment, Schema, Slice } from "prosemirror-model";
import { nodes } from "prosemirror-schema-basic";
import { EditorState, Selection } from "prosemirror-state";
import { EditorView } from "prosemirror-view";
import { paragraphsOf, sendOnEnter, textOf } from "./editable.js";

const schema = new Schema({
  nodes: { doc: nodes.doc, paragraph: nodes.paragraph, text: nodes.text, hard_break: nodes.hard_break },
  marks: {
    literalPaste: {
      inclusive: false,
      parseDOM: [{ tag: "span[data-prompt-literal-paste]" }],
      toDOM: () => ["span", { "data-prompt-literal-paste": "" }, 0],
    },
  },
});

const markLiteral = (fragment) =>
  Fragment.from(
    fragment.content.map((node) =>
      node.isText ? node.mark([schema.mark("literalPaste")]) : node.copy(markLiteral(node.content)),
    ),
  );

function toMarkdown(node) {
  if (node.isText) return node.marks.length > 0 ? node.text : node.text.replace(/[*_#`]/g, "\\$&");
  return node.isLeaf ? "\n" : node.children.map(toMarkdown).join(node.isTextblock ? "" : "\n");
}

export function createEditor(host, { attributes, onChange, onEnter }) {
  const keys = keymap({ ...baseKeymap, "Shift-Enter": splitBlock, "Mod-z": undo, "Shift-Mod-z": redo });
  const view = new EditorView(host, {
    state: EditorState.create({ schema, plugins: [history(), keys] }),
    attributes,
    // Inside the editor, since ProseMirror also replays a DOM change that looks like Enter as that key.
    handleKeyDown: (_view, event) => sendOnEnter(onEnter)(event),
    transformPasted: ({ content, openStart, openEnd }) => new Slice(markLiteral(content), openStart, openEnd),
    dispatchTransaction(transaction) {
      view.updateState(view.state.apply(transaction));
      if (transaction.docChanged) onChange();
    },
  });
  return {
    element: view.dom,
    text: () => textOf(view.state.doc),
    markdown: () => toMarkdown(view.state.doc),
    focus: () => view.focus(),
    setText(text) {
      const { tr, doc } = view.state;
      tr.replaceWith(0, doc.content.size, schema.nodeFromJSON(paragraphsOf(text)).content);
      view.dispatch(tr.setSelection(Selection.atEnd(tr.doc)));
    },
  };
}
