import { h } from "preact";
import { chatgpt, composerForm, replyActions, speaker, userActions } from "./chatgpt.js";
import { attachmentCards, div, editBox, html, sendButton, stopButton } from "./controls.js";

function userMessage(message) {
  const text = div({ "data-user-message-copy": "", class: "whitespace-pre-wrap" }, message.text);
  const bubble = h("button", { type: "button", class: "bubble" }, text);
  return div(
    { class: "from-user" },
    attachmentCards(message.attachments),
    message.editing ? editBox(message, "Send") : [bubble, userActions(message)],
  );
}

const reply = (message) => [div({ "data-assistant-markdown-root": "", ...html(message.html) }), replyActions(message)];

const item = ({ messages: [message], box }) =>
  h(
    "li",
    {
      ...box,
      ...message.mark,
      "data-message-role": message.role,
      "data-message-complete": message.streaming ? undefined : "",
    },
    speaker(message.role),
    message.role === "user" ? userMessage(message) : reply(message),
  );

export const chatgptLightweight = {
  ...chatgpt,
  messagesPerRow: 1,
  editorAttributes: { id: "mobile-composer-prompt", "aria-label": "Ask ChatGPT" },
  composer: (screen) =>
    composerForm(
      screen,
      {},
      screen.stream ? stopButton(screen.stream, "Stop") : sendButton(screen.composer, "Send", { type: "submit" }),
    ),
  turns: ({ mounted, above, below }) =>
    h("ol", { class: "rows", style: { paddingTop: above, paddingBottom: below } }, mounted.map(item)),
};
