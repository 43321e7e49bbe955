import { h } from "preact";
import { chatgpt, composerForm, replyActions, speaker, thinking, userActions } from "./chatgpt.js";
import { attachmentCards, button, div, editBox, html, sendButton, stopButton } from "./controls.js";

function userMessage(message, turn) {
  const unit = `${turn}:0:user`;
  const bubble = div(
    { "data-user-message-bubble": true, class: "bubble" },
    div({ "data-search-result-target": "" }, div({ class: "whitespace-pre-wrap", dir: "auto" }, message.text)),
  );
  return div(
    message.mark,
    speaker("user"),
    div(
      { "data-chatgpt-search-unit-key": unit, "data-chatgpt-search-message-ids": message.id },
      div(
        { "data-content-search-unit-key": unit, class: "from-user" },
        attachmentCards(message.attachments),
        message.editing
          ? editBox(message, "Send")
          : [bubble, userActions(message, { class: "actions turn-action-controls" })],
      ),
    ),
  );
}

function reply(message, turn, chatId) {
  const unit = `${turn}:2:assistant`;
  return div(
    { key: message.id, ...message.mark },
    h("span", { hidden: true, "data-chatgpt-agent-turn-start": "" }),
    thinking(),
    div(
      {
        "data-content-search-unit-key": unit,
        "data-chatgpt-search-unit-key": unit,
        "data-chatgpt-search-message-ids": `${message.id} ${message.id}`,
      },
      speaker("assistant", { "data-conversation-role": "assistant" }),
      div(
        { "data-response-body": message.id },
        div(
          { "data-chatgpt-selection-conversation-id": chatId, "data-chatgpt-selection-message-id": message.id },
          div({
            dir: "auto",
            "data-markdown-text-style": "assistant-message",
            "data-markdown-animated": message.streaming ? "" : undefined,
            ...html(message.html),
          }),
        ),
      ),
    ),
    replyActions(message, { class: "actions turn-action-controls" }),
  );
}

function exchange({ messages: [question, answer], box }, position, screen) {
  // The site fetches history as it is needed, so this number is no position in the chat.
  const turn = `fallback-turn-${position}`;
  const chatId = decodeURIComponent(screen.provisionalId ?? screen.chat.id);
  return div(
    box,
    div(
      { "data-turn-key": question.id },
      div(
        { "data-content-search-turn-key": turn },
        div(
          { "data-talvt-turn-state": answer?.streaming ? "in_progress" : "complete" },
          userMessage(question, turn),
          answer && reply(answer, turn, chatId),
        ),
      ),
    ),
  );
}

function composerAction({ composer, stream }) {
  if (stream) return stopButton(stream, "Stop");
  return composer.canSend() ? sendButton(composer, "Send", { type: "submit" }) : button("Start Voice");
}

export const chatgptAppShell = {
  ...chatgpt,
  provisionalPrefix: "local-chatgpt%3A",
  keepsEarlierPages: true,
  messagesPerRow: 2,
  editorAttributes: {
    class: "ProseMirror",
    role: "textbox",
    "aria-label": "Ask ChatGPT",
    "data-composer-markdown": "",
  },
  composer: (screen) => composerForm(screen, { "data-chatgpt-composer": "" }, composerAction(screen)),
  turns: ({ mounted, above, below, screen }) =>
    div(
      { "data-chatgpt-conversation-selection-target": true, "data-thread-find-target": "conversation" },
      div(
        { class: "rows", style: { paddingTop: above, paddingBottom: below } },
        mounted.map((row, position) => exchange(row, position, screen)),
      ),
    ),
};
