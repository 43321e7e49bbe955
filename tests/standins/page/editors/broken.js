import { appendEditable, sendOnEnter } from "./editable.js";

/** Looks editable, but takes no text from a user or a script. */
export function createEditor(host, { attributes, onChange, onEnter }) {
  const element = appendEditable(host, attributes);
  let value = "";

  function restore() {
    element.textContent = value;
    observer.takeRecords();
  }
  const observer = new MutationObserver(restore);
  observer.observe(element, { childList: true, characterData: true, subtree: true });
  // execCommand fires no beforeinput, so its change can only be taken back.
  element.addEventListener("input", restore);
  for (const type of ["beforeinput", "paste", "drop"])
    element.addEventListener(type, (event) => event.preventDefault());
  element.addEventListener("keydown", sendOnEnter(onEnter));

  return {
    element,
    text: () => value,
    focus: () => element.focus(),
    setText(text) {
      value = text;
      restore();
      onChange();
    },
  };
}
