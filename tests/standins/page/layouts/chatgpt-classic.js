import { h } from "preact";
import { chatgpt, composerForm, replyActions, speaker, thinking, userActions } from "./chatgpt.js";
import { attachmentCards, div, editBox, html, sendButton, stopButton } from "./controls.js";

const identity = ({ role, id }) => ({ "data-message-author-role": role, "data-message-id": id });

function userMessage(message) {
  if (message.editing) return editBox(message, "Send");
  return div(
    { class: "from-user" },
    div(
      { ...identity(message), class: "from-user" },
      attachmentCards(message.attachments),
      div({ class: "bubble" }, div({ class: "whitespace-pre-wrap" }, message.text)),
    ),
    userActions(message, { role: "group", "aria-label": "Your message actions" }),
  );
}

const reply = (message) =>
  div(
    null,
    thinking(),
    div(
      { ...identity(message), "data-message-model-slug": "stand-in" },
      div({ class: "markdown prose", ...html(message.html) }),
    ),
    replyActions(message, { role: "group", "aria-label": "Response actions" }),
  );

function turnContainer({ messages: [message], box, isMounted, height }) {
  const container = { "data-turn-id-container": message.id };
  if (!isMounted) return div({ key: box.key, ...container, "data-is-intersecting": false, style: { height } });
  return div(
    { ...box, ...container, "data-is-intersecting": true },
    h(
      "section",
      {
        ...container,
        ...message.mark,
        "data-testid": `conversation-turn-${message.index + 1}`,
        "data-turn": message.role,
        "data-turn-id": message.id,
      },
      speaker(message.role),
      message.role === "user" ? userMessage(message) : reply(message),
    ),
  );
}

const composerAction = ({ composer, stream }) =>
  stream
    ? stopButton(stream, "Stop streaming", { "data-testid": "stop-button" })
    : sendButton(composer, "Send prompt", { "data-testid": "send-button" });

export const chatgptClassic = {
  ...chatgpt,
  messagesPerRow: 1,
  scroller: ["div", { "data-scroll-root": "" }],
  editorAttributes: { id: "prompt-textarea", class: "ProseMirror", role: "textbox", "aria-label": "Chat with ChatGPT" },
  addDecoy(host) {
    host.prepend(
      Object.assign(document.createElement("textarea"), { name: "prompt-textarea", style: "display: none" }),
    );
  },
  composer: (screen) => composerForm(screen, { "data-type": "unified-composer" }, composerAction(screen)),
  turns: ({ rows }) =>
    div(
      { id: "thread", class: "rows" },
      div({ "data-turn-id-container": "client-created-root" }),
      rows.map(turnContainer),
    ),
};
