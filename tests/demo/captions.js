/** Runs in a page. The closed root keeps the caption out of what Baton reads. */
function show(text) {
  let caption = globalThis.demoCaption;
  if (!caption?.isConnected) {
    caption = document.createElement("p");
    caption.style.cssText = `position: fixed; z-index: 2147483647; inset: 12px 0 auto; width: fit-content; max-width: 70%;
      margin: auto; padding: 10px 18px; border-radius: 10px; background: #1c2030; color: white; pointer-events: none;
      font: 16px/1.4 system-ui, sans-serif`;
    document.documentElement
      .appendChild(document.createElement("div"))
      .attachShadow({ mode: "closed" })
      .append(caption);
    globalThis.demoCaption = caption;
  }
  caption.textContent = text;
}

/** Gives the way to put a caption on every tab of the stand-in sites, also on those that open later. */
export function captionsIn(context) {
  let current = "";
  // A tab that is being closed or left needs none.
  const showOn = (page) => page.url().startsWith("https:") && page.evaluate(show, current).catch(() => undefined);
  context.on("page", (page) => page.on("domcontentloaded", showOn));
  return (text) => {
    current = text;
    return Promise.all(context.pages().map(showOn));
  };
}
