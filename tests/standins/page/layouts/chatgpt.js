import { h } from "preact";
import {
  attachmentCards,
  button,
  div,
  editButton,
  editorHost,
  pendingTextarea,
  retryButton,
  versionSwitcher,
} from "./controls.js";

const switcher = (message) => versionSwitcher(message, { noun: "response", separator: "/" });

export const userActions = (message, attributes) =>
  div(
    { class: "actions", ...attributes },
    button("Copy message"),
    editButton(message, "Edit message"),
    switcher(message),
  );

export const replyActions = (message, attributes) =>
  !message.streaming &&
  div(
    { class: "actions", ...attributes },
    switcher(message),
    button("Copy response", { "data-testid": "copy-turn-action-button" }),
    button("Good response"),
    retryButton(message, "Try again"),
  );

export const speaker = (role, attributes) =>
  h("h4", { class: "sr-only select-none", ...attributes }, role === "user" ? "You said:" : "ChatGPT said:");

export const thinking = () => div(null, h("button", { type: "button", "aria-expanded": false }, "Thought for 2s"));

export const composerForm = ({ composer, chat }, attributes, action) =>
  h(
    "form",
    { class: "composer", onSubmit: (event) => event.preventDefault(), ...attributes },
    attachmentCards(composer.attachments, composer.showInField),
    pendingTextarea(composer, { id: chat ? "pending-conversation-input" : "pending-home-input" }),
    editorHost(composer),
    div({ class: "actions" }, button("Add files and more"), action),
  );

export const chatgpt = {
  title: (chatTitle) => chatTitle ?? "ChatGPT",
  provisionalPrefix: "WEB:",
  longestPaste: 10_000,
  temporaryName: "Temporary chat",
  temporaryButton: (on) => ({ "aria-label": `Turn ${on ? "off" : "on"} temporary chat` }),
  limits: {
    usage: ["You’ve hit the Free plan limit for GPT-5.", "Your limit resets after 6:40 PM."],
    length: [
      "You’ve reached the maximum length for this conversation, but you can keep talking by starting a new chat.",
    ],
  },
};
