import { chatPath } from "../addresses.js";
import { call, refreshSidebar } from "./backend.js";
import { liveScreen, options, state, update } from "./state.js";

export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

async function giveAddress(layout, screen) {
  const provisionalId = (layout.provisionalPrefix ?? "") + crypto.randomUUID();
  screen.provisionalId = provisionalId;
  if (layout.provisionalPrefix) history.pushState(null, "", `/c/${provisionalId}`);
  await pause(options.provisionalMs);
  if (screen === liveScreen() && !state.navigating) {
    const method = layout.provisionalPrefix ? "replaceState" : "pushState";
    history[method](null, "", chatPath(options.site, options.layout, screen.chat.id));
  }
  await refreshSidebar();
  update(screen, { provisionalId: undefined, named: true });
}

async function streamReply(screen, { chat, frames, hold }) {
  const stream = { html: "", ending: false };
  screen.viewport.followEnd();
  state.replies++;
  update(screen, { chat, stream, editing: undefined });
  for (const [index, html] of frames.entries()) {
    if (hold && index === frames.length / 2) {
      await new Promise((release) => Object.assign(stream, { release }));
      stream.release = undefined;
    }
    await pause(options.streamMs / (frames.length + 1));
    update(stream, { html, ending: index >= frames.length - 2 });
  }
  await pause(options.streamMs / (frames.length + 1));
  update(screen, { stream: undefined, replying: false });
}

function request(screen, name, details) {
  screen.replying = true;
  return call(name, { chatId: screen.chat?.id, ...details });
}

export async function send(layout, screen, text, attachments) {
  const { chat, temporary } = screen;
  const parent = chat?.messages.at(-1)?.id ?? null;
  const reply = await request(screen, "send", { parent, text, attachments, temporary });
  if (!chat && !temporary) giveAddress(layout, screen);
  await streamReply(screen, reply);
}

export async function edit({ parent, attachments }, text) {
  const screen = liveScreen();
  if (!screen.replying) await streamReply(screen, await request(screen, "send", { parent, text, attachments }));
}

export async function regenerate({ id }) {
  const screen = liveScreen();
  if (!screen.replying) await streamReply(screen, await request(screen, "regenerate", { messageId: id }));
}

export async function showVersion(messageId) {
  const screen = liveScreen();
  if (screen.replying) return;
  const chat = await call("showVersion", { chatId: screen.chat.id, messageId });
  state.views++;
  update(screen, { chat });
}
