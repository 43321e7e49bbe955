/** Each exports `createEditor(host, { attributes, onChange, onEnter })` -> `{ element, text, setText, focus }`. */
export const EDITORS = {
  prosemirror: () => import("./prosemirror.js"),
  tiptap: () => import("./tiptap.js"),
  quill: () => import("./quill.js"),
  lexical: () => import("./lexical.js"),
  textarea: () => import("./textarea.js"),
  broken: () => import("./broken.js"),
};
