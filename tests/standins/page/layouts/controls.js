// The parts that every layout has, under its own labels and attributes.
import { h } from "preact";
import { edit, regenerate, showVersion } from "../conversation.js";
import { liveScreen, update } from "../state.js";

export const div = (attributes, ...children) => h("div", attributes, ...children);

export const html = (markup) => ({ dangerouslySetInnerHTML: { __html: markup } });

/** The sites' buttons hold an icon and no text; the stylesheet draws the label. */
export const button = (label, attributes) => h("button", { type: "button", "aria-label": label, ...attributes });

export const editButton = (message, label) =>
  button(label, { onClick: () => update(liveScreen(), { editing: message.id }) });

export const retryButton = (message, label, attributes) =>
  button(label, { onClick: () => regenerate(message), ...attributes });

export function versionSwitcher({ id, versions }, { noun, separator, testId }) {
  if (versions.length < 2) return null;
  const at = versions.indexOf(id);
  const step = (direction, target) =>
    button(`${direction} ${noun}`, {
      class: direction.toLowerCase(),
      "data-testid": testId && `${testId}-${direction.toLowerCase()}-version`,
      disabled: !target,
      onClick: () => showVersion(target),
    });
  return div(
    { class: "inline-flex" },
    step("Previous", versions[at - 1]),
    h("span", { class: "select-none" }, `${at + 1}${separator}${versions.length}`),
    step("Next", versions[at + 1]),
  );
}

export function editBox(message, confirmLabel) {
  const confirm = ({ target }) => edit(message, target.parentElement.querySelector("textarea").value);
  return div(
    { key: "edit", class: "editing" },
    h("textarea", { "aria-label": "Edit message", defaultValue: message.text }),
    h("button", { type: "button", onClick: () => update(liveScreen(), { editing: undefined }) }, "Cancel"),
    h("button", { type: "button", onClick: confirm }, confirmLabel),
  );
}

export const attachmentCards = (attachments, showInField) =>
  attachments.map((_, index) =>
    div(
      { class: "card", "data-testid": "file-thumbnail" },
      "Pasted text",
      showInField && h("button", { type: "button", onClick: () => showInField(index) }, "Show in text field"),
    ),
  );

export const editorHost = (composer, tag = "div") => h(tag, { key: "editor", class: "host", ref: composer.attach });

export function pendingTextarea(composer, attributes) {
  if (!composer.delayed || composer.editor) return null;
  const ref = (pending) => {
    composer.pending = pending;
  };
  return h("textarea", { key: "pending", ref, ...attributes });
}

export const sendButton = (composer, label, attributes) =>
  button(label, { class: "primary", disabled: !composer.canSend(), onClick: composer.submit, ...attributes });

export const stopButton = (stream, label, attributes) =>
  button(label, { class: "primary", onClick: () => stream.release?.(), ...attributes });
