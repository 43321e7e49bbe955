import { refreshSidebar } from "./backend.js";
import { liveScreen, options, state, update } from "./state.js";

const nextFrame = () => new Promise(requestAnimationFrame);

/** What tab.js reads from the page, and the few things that it cannot do by mouse or keyboard. */
export function createProbe(layout) {
  return {
    refreshSidebar,
    status() {
      const screen = liveScreen();
      if (!screen) return { loaded: false };
      const { composer, viewport, stream } = screen;
      return {
        loaded: !state.navigating && (Boolean(composer.editor) || composer.delayed),
        hasEditor: Boolean(composer.editor),
        views: state.views,
        replies: state.replies,
        messages: screen.chat?.messages.length ?? 0,
        temporary: screen.temporary,
        replying: screen.replying,
        held: Boolean(stream?.release),
        awaitingAddress: Boolean(screen.provisionalId) && !options.provisionalIsSet,
        loadingOlder: viewport.loadingOlder,
        atTop: viewport.atTop(),
      };
    },
    draft: () => liveScreen().composer.text(),
    focus: () => liveScreen().composer.focus(),
    finishReply: () => liveScreen().stream.release(),
    showLimit(kind) {
      if (!layout.limits[kind]) throw new Error(`Stand-in: ${options.site} has no "${kind}" limit`);
      update(liveScreen(), { limit: layout.limits[kind] });
    },
    async scroll(target) {
      const { scroller } = liveScreen().viewport;
      // Like Page Up, "up" keeps a strip of the last screen in view.
      const tops = { top: 0, end: scroller.scrollHeight, up: scroller.scrollTop - scroller.clientHeight * 0.875 };
      if (!(target in tops)) throw new Error(`Stand-in: cannot scroll to "${target}"`);
      scroller.scrollTop = tops[target];
      await nextFrame();
      await nextFrame();
    },
  };
}
