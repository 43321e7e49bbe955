import { clickAt, middleOfControl } from "./firefox-page.js";

/** Drives the chip in Firefox. BiDi hands out a closed shadow root, which no script of the page can get. */
export function chipOf({ puppeteer: page }) {
  const { connection } = page.browser();
  const inPage = { target: { context: page.mainFrame()._id }, awaitPromise: false };

  /** Nothing while there is no chip. */
  async function inChip(work, value) {
    const { result: host } = await connection.send("script.evaluate", {
      expression: 'document.querySelector("baton-chip")',
      serializationOptions: { includeShadowTree: "all" },
      ...inPage,
    });
    const sharedId = host.result.value?.shadowRoot.sharedId;
    if (!sharedId) return undefined;
    const { result } = await connection.send("script.callFunction", {
      functionDeclaration: `(root) => JSON.stringify((${work})(${JSON.stringify(value)}, root))`,
      arguments: [{ sharedId }],
      ...inPage,
    });
    if (result.type === "exception") throw new Error(result.exceptionDetails.text);
    return result.result.value && JSON.parse(result.result.value);
  }

  return {
    text: async () => (await inChip((_, root) => root.textContent)) ?? "",
    /** Shows whether its style sheet applies. */
    position: () => inChip((_, root) => getComputedStyle(root.firstElementChild).position),
    click: (name) => clickAt(page, name, () => inChip(middleOfControl, name)),
    /** Picks an option as a keyboard user does, by typing its start. */
    async choose(name, option) {
      await inChip((label, root) => root.querySelector(`select[aria-label="${label}"]`).focus(), name);
      await page.keyboard.press(option[0]);
    },
  };
}
