import { h } from "preact";
import {
  attachmentCards,
  button,
  div,
  editButton,
  editorHost,
  pendingTextarea,
  retryButton,
  sendButton,
  stopButton,
  versionSwitcher,
} from "./controls.js";

const HEADING_LENGTH = 80;
const FENCE = /^```(\w*)\n([\s\S]*?)\n```$/gm;

export const THINKING = "Weighed the options before answering";

/** The hidden heading repeats the start of the message. */
export function speaker(tag, { role, text, streaming }) {
  const start = text.split("\n")[0].slice(0, HEADING_LENGTH);
  const label = role === "user" ? `You said: ${start}` : `Claude responded: ${start}`;
  return !streaming && h(tag, { class: "sr-only select-none", "data-find-omitted": "" }, label);
}

const paragraphs = (text) =>
  text
    .split(/\n{2,}/)
    .map((paragraph) => paragraph.replace(/^\n|\n$/g, ""))
    .filter(Boolean)
    .map((paragraph) => h("p", { class: "whitespace-pre-wrap break-words" }, paragraph));

const codeBlock = (language, code) =>
  div(
    { role: "group", "aria-label": "Code block", class: "surface" },
    language && div({ class: "bar", "data-find-omitted": "" }, language),
    h("pre", { class: "code-block__code" }, h("code", { class: language ? `language-${language}` : undefined }, code)),
  );

/** Nothing for a message that is only an attachment. */
export function userText({ text }) {
  if (!text) return null;
  const parts = text.split(FENCE);
  const blocks = [];
  for (let at = 0; at < parts.length; at += 3) {
    blocks.push(paragraphs(parts[at]), at + 1 < parts.length && codeBlock(parts[at + 1], parts[at + 2]));
  }
  return div({ "data-testid": "user-message" }, blocks);
}

const switcher = (message, testId) => versionSwitcher(message, { noun: "version", separator: " / ", testId });

export const timeOfDay = ({ time }) => new Date(time).toLocaleTimeString("en-US", { timeStyle: "short" });

export const userButtons = (message) => [
  editButton(message, "Edit"),
  button("Copy"),
  switcher(message, "user-message"),
];

export const replyButtons = (message) => [
  switcher(message, "action-bar"),
  button("Copy", { "data-testid": "action-bar-copy" }),
  retryButton(message, "Retry", { "data-testid": "action-bar-retry" }),
];

export const composerBox = ({ composer, stream }, pendingAttributes) =>
  div(
    { "data-chat-input-container": true },
    h(
      "fieldset",
      { class: "composer" },
      attachmentCards(composer.attachments),
      pendingTextarea(composer, pendingAttributes),
      editorHost(composer),
      div(
        { class: "actions" },
        button("Add files", { "data-testid": "chat-input-attach" }),
        stream
          ? stopButton(stream, "Stop response")
          : sendButton(composer, "Send message", { "data-testid": "chat-input-send" }),
      ),
    ),
  );

export const claude = {
  title: (chatTitle) => (chatTitle ? `${chatTitle} - Claude` : "Claude"),
  messagesPerRow: 1,
  // The real threshold is not known. This one is low enough to catch a packet of the default size.
  longestPaste: 2500,
  scroller: ["div", { "data-autoscroll-container": true }],
  temporaryName: "Incognito chat",
  temporaryButton: (on) => ({ "aria-label": on ? "Exit incognito" : "Use incognito" }),
  editorAttributes: {
    class: "tiptap ProseMirror",
    role: "textbox",
    "data-testid": "chat-input",
    "aria-label": "Write your prompt to Claude",
  },
  limits: {
    usage: ["You are out of free messages until 6:00 PM"],
    length: [
      "Claude hit the maximum length for this conversation. Please start a new conversation to continue chatting with Claude.",
    ],
  },
};
