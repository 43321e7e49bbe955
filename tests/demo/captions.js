/** Runs in a page. The closed root keeps the caption out of what Baton reads. */
function show({ text, isBare }) {
  let caption = globalThis.demoCaption;
  if (!caption?.isConnected) {
    caption = document.createElement("p");
    caption.style.cssText = `position: fixed; z-index: 2147483647; inset: 52% 0 auto; width: fit-content; max-width: 70%;
      margin: auto; padding: 10px 18px; border-radius: 10px; background: #1c2030; color: white; pointer-events: none;
      font: 16px/1.4 system-ui, sans-serif`;
    document.documentElement
      .appendChild(document.createElement("div"))
      .attachShadow({ mode: "closed" })
      .append(caption);
    globalThis.demoCaption = caption;
  }
  Object.assign(caption, { textContent: text, hidden: !text });
  // The stand-ins of GitHub, Notion and YouTube are bare markup.
  if (isBare) {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync("body { font: 15px/1.6 system-ui, sans-serif; max-width: 44rem; margin: 3rem auto }");
    document.adoptedStyleSheets = [sheet];
  }
}

/** Gives the way to put a caption on every tab of the stand-in sites, also on those that open later. */
export function captionsIn(context) {
  let current = "";
  // A tab that is being closed or left needs none.
  function showOn(page) {
    const caption = { text: current, isBare: /github|notion|youtube/.test(page.url()) };
    return page.url().startsWith("https:") && page.evaluate(show, caption).catch(() => undefined);
  }
  context.on("page", (page) => page.on("domcontentloaded", showOn));
  return (text) => {
    current = text;
    return Promise.all(context.pages().map(showOn));
  };
}
