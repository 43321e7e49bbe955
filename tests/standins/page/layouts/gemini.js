import { h } from "preact";
import { appendEditable } from "../editors/editable.js";
import {
  button,
  div,
  editBox,
  editButton,
  editorHost,
  html,
  retryButton,
  sendButton,
  stopButton,
  versionSwitcher,
} from "./controls.js";

// The site's own markup for branches is not known.
const switcher = (message) => versionSwitcher(message, { noun: "version", separator: " / " });

function userQuery(message) {
  const text = div(
    { class: "query-text", role: "heading", "aria-level": 2 },
    h("span", { class: "cdk-visually-hidden screen-reader-user-query-label" }, "You said"),
    message.text.split("\n").map((line) => h("p", { class: "query-text-line" }, line || h("br"))),
  );
  const content = [
    h("span", { class: "user-query-bubble-with-background bubble" }, text),
    div({ class: "actions" }, button("Copy prompt"), editButton(message, "Edit"), switcher(message)),
  ];
  return h(
    "user-query",
    message.mark,
    h(
      "user-query-content",
      { class: "user-query-container" },
      div({ class: "query-content from-user" }, message.editing ? editBox(message, "Update") : content),
    ),
  );
}

function modelResponse(message) {
  const thoughts = h(
    "model-thoughts",
    { "data-test-id": "model-thoughts" },
    h("button", { type: "button", "data-test-id": "thoughts-header-button" }, "Show thinking"),
  );
  const body = h(
    "message-content",
    { id: `message-content-id-r_${message.id}` },
    div({
      class: "markdown markdown-main-panel",
      id: `model-response-message-contentr_${message.id}`,
      "aria-busy": message.streaming,
      ...html(message.html),
    }),
  );
  const actions = div({ class: "actions" }, switcher(message), retryButton(message, "Redo"), button("Copy"));
  return h(
    "model-response",
    message.mark,
    h(
      "response-container",
      null,
      div(
        { class: "response-content" },
        thoughts,
        h("h2", { class: "cdk-visually-hidden screen-reader-model-response-label" }, "Gemini said"),
        h("structured-content-container", { class: "model-response-text" }, body),
        div({ class: message.streaming ? "response-footer" : "response-footer complete" }),
      ),
      div({ class: "response-container-footer" }, !message.streaming && h("message-actions", null, actions)),
    ),
  );
}

const exchange = ({ messages: [question, answer], box }) =>
  div(
    { ...box, class: "conversation-container", id: (answer ?? question).id },
    userQuery(question),
    answer && modelResponse(answer),
  );

const inputArea = ({ composer, stream }) =>
  h(
    "input-area-v2",
    null,
    h(
      "fieldset",
      { class: "input-area-fieldset composer" },
      div({ class: "text-input-field" }, editorHost(composer, "rich-textarea")),
      div(
        { class: "actions" },
        button("Upload and tools"),
        // The stop button goes before the reply is complete.
        stream && !stream.ending
          ? stopButton(stream, "Stop response", { class: "primary send-button stop" })
          : sendButton(composer, "Send message", { class: "primary send-button" }),
      ),
    ),
  );

export const gemini = {
  // The chat's title is in the sidebar only.
  title: () => "Google Gemini",
  sidebarItem: { "data-test-id": "conversation" },
  messagesPerRow: 2,
  loadsOlderTurns: true,
  navigationLagMs: 600,
  longestDraft: 32_000,
  scroller: ["infinite-scroller", { "data-test-id": "chat-history-container" }],
  temporaryName: "Temporary chat",
  temporaryButton: (on) => ({ "data-test-id": "temp-chat-button", class: on ? "temp-chat-on" : "" }),
  editorAttributes: { class: "ql-editor", role: "textbox", "aria-label": "Enter a prompt for Gemini" },
  addDecoy: (host) => appendEditable(host, { class: "ql-clipboard", tabindex: "-1" }),
  limits: {
    usage: [
      "You've reached your Pro model limit",
      "Responses will use other models until it resets on Jan 3, 6:00 PM.",
    ],
  },
  composer: inputArea,
  turns: ({ mounted }) => div({ class: "rows" }, mounted.map(exchange)),
};
