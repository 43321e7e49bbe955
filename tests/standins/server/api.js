import { addMessage, childrenOf, findMessage, showBranch, visibleBranch } from "./chat-tree.js";
import { renderMarkdown } from "./markdown.js";

const TITLE_LENGTH = 40;

/** The sites name a chat after the question, which comes below anything that was pasted in. */
function titleFor(text) {
  const question = text.trim().split("\n").at(-1);
  return [...question].slice(0, TITLE_LENGTH).join("").trim() || "Pasted text";
}

/** The calls that a page can make. `markup` names its site and layout. */
export function createApi(backend, { site, markup, page }) {
  const findChat = (id) => backend.chats(site).find((chat) => chat.id === id);

  function present(chat) {
    const messages = visibleBranch(chat).map((message) => ({
      ...message,
      html: message.role === "assistant" ? renderMarkdown(message.text, markup) : undefined,
      versions: childrenOf(chat, message.parent).map(({ id }) => id),
    }));
    return { id: chat.id, title: chat.title, messages };
  }

  function answer(chat, parent) {
    const { markdown, hold } = backend.takeReply();
    addMessage(chat, { parent, role: "assistant", text: markdown });
    const [characters, { streamPieces }] = [[...markdown], backend.options(site)];
    const frames = Array.from({ length: streamPieces }, (_, piece) => {
      const end = Math.ceil((characters.length * (piece + 1)) / streamPieces);
      return renderMarkdown(characters.slice(0, end).join(""), markup);
    });
    return { chat: present(chat), frames, hold };
  }

  return {
    list: () =>
      backend
        .chats(site)
        .filter((chat) => !chat.temporary)
        .map(({ id, title }) => ({ id, title }))
        .reverse(),
    read({ chatId }) {
      const chat = findChat(chatId);
      return chat && !chat.temporary ? present(chat) : null;
    },
    send({ chatId, parent, text, attachments, temporary }) {
      backend.sentFrom.set(page, (backend.sentFrom.get(page) ?? 0) + 1);
      const title = backend.options(site).title ?? titleFor(text);
      const chat = findChat(chatId) ?? backend.startChat(site, { title, temporary });
      return answer(chat, addMessage(chat, { parent, role: "user", text, attachments }).id);
    },
    regenerate({ chatId, messageId }) {
      const chat = findChat(chatId);
      return answer(chat, findMessage(chat, messageId).parent);
    },
    showVersion({ chatId, messageId }) {
      const chat = findChat(chatId);
      showBranch(chat, messageId);
      return present(chat);
    },
  };
}
