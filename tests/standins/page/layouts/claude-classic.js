import { h } from "preact";
import { claude, composerBox, replyButtons, speaker, THINKING, timeOfDay, userButtons, userText } from "./claude.js";
import { attachmentCards, div, editBox, html } from "./controls.js";

const actions = (...children) => div({ role: "group", "aria-label": "Message actions", class: "actions" }, ...children);

function userMessage(message) {
  const bubble = message.text && div({ "data-user-message-bubble": true, class: "bubble" }, userText(message));
  return div(
    { class: "group from-user" },
    speaker("h2", message),
    attachmentCards(message.attachments),
    message.editing
      ? editBox(message, "Save")
      : [bubble, actions(h("span", null, timeOfDay(message)), userButtons(message))],
  );
}

const reply = (message) =>
  div(
    { class: "group" },
    div(
      { "data-is-streaming": message.streaming },
      speaker("h2", message),
      div(
        { class: "font-claude-response" },
        h("button", { type: "button", class: "group/status", "aria-expanded": false }, h("span", null, THINKING)),
        h("span", { class: "sr-only", role: "status" }, THINKING),
        div({ class: "standard-markdown", ...html(message.html) }),
      ),
    ),
    !message.streaming && actions(replyButtons(message)),
  );

const row = ({ messages: [message], box }) =>
  div(
    { ...box, ...message.mark, "data-test-render-count": 1 },
    message.role === "user" ? userMessage(message) : reply(message),
  );

export const claudeClassic = {
  ...claude,
  composer: (screen) => composerBox(screen, { "data-testid": "chat-input-ssr" }),
  turns: ({ mounted, above, below }) =>
    div({ class: "rows", style: { paddingTop: above, paddingBottom: below } }, mounted.map(row)),
};
