import { createElement } from "react";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import { sendOnEnter, setAttributes } from "./editable.js";

/** Controlled by React, so a value that React did not hear about is not part of the draft. */
export function createEditor(host, { attributes, onChange, onEnter }) {
  const root = createRoot(host);
  let value = "";

  function setText(text) {
    value = text;
    const textarea = createElement("textarea", { value, onChange: (event) => setText(event.target.value) });
    flushSync(() => root.render(textarea));
    onChange();
  }
  setText("");

  const element = setAttributes(host.querySelector("textarea"), attributes);
  element.addEventListener("keydown", sendOnEnter(onEnter));
  return { element, setText, text: () => value, focus: () => element.focus() };
}
