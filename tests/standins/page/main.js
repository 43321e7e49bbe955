import "katex/dist/katex.min.css";
import "./style.css";
import { h, render } from "preact";
import { App } from "./app.js";
import { refreshSidebar } from "./backend.js";
import { layout } from "./layouts/index.js";
import { showAddress } from "./navigation.js";
import { createProbe } from "./probe.js";
import { liveScreen, onRedraw, options } from "./state.js";
import { trustOwnScripts } from "./trusted-types.js";

// Mounting rows shows their true heights, which can call for other rows.
const MOST_LAYOUT_PASSES = 5;

onRedraw(() => {
  const screen = liveScreen();
  if (!screen) return;
  document.title = layout.title(screen.named && !screen.temporary ? screen.chat.title : undefined);
  screen.viewport.noteScroll();
  for (let pass = 0; pass < MOST_LAYOUT_PASSES; pass++) {
    render(h(App, { layout }), document.getElementById("root"));
    if (screen.viewport.settle()) break;
  }
});

if (options.site === "gemini") trustOwnScripts();
window.standIn = createProbe(layout);
window.addEventListener("popstate", () => showAddress(layout));
showAddress(layout);
refreshSidebar();
