import { randomBytes, randomUUID } from "node:crypto";

const newId = (site) => (site === "gemini" ? randomBytes(8).toString("hex") : randomUUID());

export function createChat(site, { title, temporary = false, time = Date.now() }) {
  return { id: newId(site), site, title, temporary, time, leaf: null, messages: [] };
}

export const findMessage = (chat, id) => chat.messages.find((message) => message.id === id);

export const childrenOf = (chat, id) => chat.messages.filter((message) => message.parent === id);

/** Adds a message and makes it the end of the visible branch. */
export function addMessage(chat, { parent, role, text, attachments = [], time = Date.now() }) {
  const afterLast = (chat.messages.at(-1)?.time ?? 0) + 1;
  const message = { id: newId(chat.site), parent, role, text, attachments, time: Math.max(time, afterLast) };
  chat.messages.push(message);
  chat.leaf = message.id;
  return message;
}

export function visibleBranch(chat) {
  const branch = [];
  for (let message = findMessage(chat, chat.leaf); message; message = findMessage(chat, message.parent)) {
    branch.unshift(message);
  }
  return branch;
}

/** Shows the branch through a message, taking the newest version at each later fork. */
export function showBranch(chat, id) {
  const newest = childrenOf(chat, id).at(-1);
  if (newest) showBranch(chat, newest.id);
  else chat.leaf = id;
}
