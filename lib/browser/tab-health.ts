import type { ContentScriptContext } from "wxt/utils/content-script-context";
import { askBackground } from "./messages";
import type { TabStatus } from "./tab-messages";

const TICK_MS = 1000;
/** A look runs every selector of the site, so a page that was readable is seldom looked at again. */
const LOOK_AGAIN_MS = { arrived: 7000, unreadable: 3000, readable: 60_000 };

/** Keeps the toolbar icon's mark for this tab true. Gives the way to have it worked out again at once. */
export function reportHealth(context: ContentScriptContext, status: () => TabStatus): () => void {
  let [address, told, lookAt, isMarked] = ["", "", 0, false];

  function tick(): void {
    const hasMoved = address !== location.href;
    if (document.hidden || !(hasMoved || performance.now() >= lookAt)) return;
    const { route, chatIds, diagnostic, isTemporary } = status();
    const isUnreadable = diagnostic !== undefined && !isTemporary;
    const isInChat = route !== "work" && route !== "other";
    address = location.href;
    lookAt = performance.now() + LOOK_AGAIN_MS[isUnreadable ? "unreadable" : hasMoved ? "arrived" : "readable"];
    const health = { type: "health", chatIds: isInChat ? chatIds.slice(-8) : [], isUnreadable } as const;
    // Firefox takes a mark off also when only the address changes.
    if (JSON.stringify(health) === told && !(hasMoved && isMarked)) return;
    told = JSON.stringify(health);
    const wasMarked = isMarked;
    // Until the answer comes, it may be.
    isMarked = true;
    askBackground({ ...health, wasMarked }).then(
      (answer) => {
        isMarked = answer;
      },
      (error: unknown) => context.isValid && console.warn("Baton could not update its badge.", error),
    );
  }

  context.setInterval(tick, TICK_MS);
  return () => {
    [address, told] = ["", ""];
    tick();
  };
}
