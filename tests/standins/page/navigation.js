import { newChatPath, readAddress } from "../addresses.js";
import { call } from "./backend.js";
import { createComposer } from "./composer.js";
import { pause } from "./conversation.js";
import { liveScreen, options, state, update } from "./state.js";
import { createViewport } from "./viewport.js";

let latestVisit = 0;

function createScreen(layout, key, chat, temporary) {
  const screen = { key, chat, temporary, named: Boolean(chat), replying: false, viewport: createViewport(layout) };
  screen.composer = createComposer(layout, screen);
  return screen;
}

/** Shows the chat that the URL names, or a new one. */
export async function showAddress(layout, { temporary: chosenTemporary } = {}) {
  const visit = ++latestVisit;
  state.navigating = true;
  const { chatId, temporary } = readAddress(options.site, location);
  const lag = chatId && liveScreen() ? layout.navigationLagMs : 0;
  const [chat] = await Promise.all([chatId && call("read", { chatId }), lag && pause(lag)]);
  if (visit !== latestVisit) return;
  if (chatId && !chat) history.replaceState(null, "", newChatPath(options.site));
  const screen = createScreen(layout, visit, chat, chosenTemporary ?? temporary);
  const kept = layout.keepsEarlierPages ? state.screens : [];
  update(state, { screens: [...kept, screen], navigating: false, views: state.views + 1 });
}

export function navigate(layout, path, details) {
  history.pushState(null, "", path);
  showAddress(layout, details);
}

export function toggleTemporary(layout) {
  const screen = liveScreen();
  const temporary = !screen.temporary;
  const path = newChatPath(options.site, temporary);
  if (screen.chat) return navigate(layout, path, { temporary });
  if (path !== newChatPath(options.site, !temporary)) history.pushState(null, "", path);
  state.views++;
  update(screen, { temporary });
}
