const IME_KEY_CODE = 229;

/** A key handler that sends on a plain Enter, and returns whether it did. */
export const sendOnEnter = (onEnter) => (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing || event.keyCode === IME_KEY_CODE) return false;
  event.preventDefault();
  event.stopPropagation();
  onEnter();
  return true;
};

export function setAttributes(element, { class: classes, ...attributes }) {
  if (classes) element.classList.add(...classes.split(" "));
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

export const appendEditable = (host, attributes) =>
  host.appendChild(setAttributes(document.createElement("div"), { contenteditable: "true", ...attributes }));

/** A ProseMirror document, as JSON, with a paragraph for each line. */
export const paragraphsOf = (text) => ({
  type: "doc",
  content: text.split("\n").map((line) => ({ type: "paragraph", content: line ? [{ type: "text", text: line }] : [] })),
});

export const textOf = (doc) => doc.textBetween(0, doc.content.size, "\n", "\n");
