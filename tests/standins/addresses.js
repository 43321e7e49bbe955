export const ASSETS = "/stand-in/assets/";
export const API = "/stand-in/api/";

export const SITES = {
  chatgpt: {
    name: "ChatGPT",
    origin: "https://chatgpt.com",
    newChat: "/",
    temporaryQuery: "temporary-chat=true",
    chat: "/c/",
    chatPattern: /\/u?c\/([^/]+)$/,
  },
  claude: {
    name: "Claude",
    origin: "https://claude.ai",
    newChat: "/new",
    temporaryQuery: "incognito",
    chat: "/chat/",
    chatPattern: /^\/chat\/([^/]+)$/,
  },
  gemini: {
    name: "Gemini",
    origin: "https://gemini.google.com",
    newChat: "/app",
    chat: "/app/",
    chatPattern: /\/app\/([^/]+)$/,
  },
};

export function newChatPath(site, temporary) {
  const { newChat, temporaryQuery } = SITES[site];
  return temporary && temporaryQuery ? `${newChat}?${temporaryQuery}` : newChat;
}

/** The lightweight layout stands for a signed-out visitor, whose chats have a path of their own. */
export const chatPath = (site, layout, id) => (layout === "lightweight" ? "/uc/" : SITES[site].chat) + id;

export function readAddress(site, { pathname, search }) {
  const { chatPattern, temporaryQuery } = SITES[site];
  return {
    chatId: pathname.match(chatPattern)?.[1],
    temporary: temporaryQuery !== undefined && search.includes(temporaryQuery),
  };
}
