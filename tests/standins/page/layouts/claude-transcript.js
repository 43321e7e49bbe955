import { h } from "preact";
import { claude, composerBox, replyButtons, speaker, THINKING, timeOfDay, userButtons, userText } from "./claude.js";
import { attachmentCards, div, editBox, html } from "./controls.js";

const actions = (...children) =>
  div(
    { "data-cds": "MessageActions", role: "toolbar", "aria-label": "Message actions", class: "actions" },
    ...children,
  );

function userMessage(message) {
  const time = h("time", { datetime: new Date(message.time).toISOString() }, timeOfDay(message));
  const body = message.text && div({ class: "cds-user-message-body bubble" }, userText(message));
  return [
    speaker("h2", message),
    div(
      { "data-cds": "UserMessage", "data-turn-key": message.id, class: "from-user" },
      attachmentCards(message.attachments),
      message.editing ? editBox(message, "Save") : [body, actions(time, userButtons(message))],
    ),
  ];
}

const reply = (message) =>
  div(
    {
      "data-cds": "AssistantMessage",
      "data-testid": "assistant-message",
      "data-turn-key": message.id,
      "data-is-streaming": message.streaming,
    },
    speaker("h3", message),
    div({ "data-cds": "TurnStatus" }, h("button", { type: "button", "aria-expanded": false }, THINKING)),
    div(
      { "data-transcript-engine-root": "" },
      div({ "data-cds": "Prose", class: "prose" }, div({ class: "standard-markdown", ...html(message.html) })),
    ),
    !message.streaming && actions(replyButtons(message)),
  );

function row({ messages: [message], box }, count) {
  const position = message.index + 1;
  return div(
    {
      ...box,
      ...message.mark,
      "data-testid": "transcript-row",
      "data-index": message.index,
      "data-rs-index": message.index,
      "data-perf-row": message.role === "user" ? "human" : "assistant",
      "data-perf-row-streaming": message.streaming,
      "data-last-message": message.isLast ? true : undefined,
    },
    div(
      {
        role: "article",
        "aria-posinset": position,
        "aria-setsize": count,
        "aria-label": `Message ${position} of ${count}`,
      },
      message.role === "user" ? userMessage(message) : reply(message),
    ),
  );
}

const spacer = (height) => div({ "aria-hidden": true, "data-testid": "transcript-spacer", style: { height } });

export const claudeTranscript = {
  ...claude,
  composer: (screen) => composerBox(screen, { id: "static-composer-input" }),
  turns: ({ mounted, above, below, count }) =>
    div(
      { "data-testid": "transcript-list" },
      div(
        { role: "feed", "data-perf-region": "transcript", "aria-label": "Chat messages" },
        div(
          { "data-testid": "transcript-sizer", class: "rows" },
          spacer(above),
          mounted.map((each) => row(each, count)),
          spacer(below),
        ),
      ),
    ),
};
