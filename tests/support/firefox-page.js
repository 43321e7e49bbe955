import { setTimeout as pause } from "node:timers/promises";

const TIMEOUT_MS = 20_000;
const POLL_MS = 50;

/** Resolves to the first truthy value that `read` gives. */
export async function until(goal, read) {
  for (const deadline = Date.now() + TIMEOUT_MS; Date.now() < deadline; await pause(POLL_MS)) {
    const value = await read();
    if (value) return value;
  }
  throw new Error(`Firefox: timed out waiting for ${goal}`);
}

/** Runs in the page. The middle of the control with this label or text, once it is shown and enabled. */
export function middleOfControl(name, root = document) {
  const nameOf = (one) => one.ariaLabel ?? ((one.labels?.[0] ?? one).textContent.trim() || one.title);
  const control = [...root.querySelectorAll("button, a, input, select, textarea, summary")].find(
    (one) => nameOf(one) === name && one.checkVisibility() && !one.disabled,
  );
  if (!control) return undefined;
  control.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = control.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** Clicks at the point that `locate` gives, once that has stopped moving. */
export async function clickAt(page, name, locate) {
  await page.bringToFront();
  let last;
  const point = await until(`"${name}"`, async () => {
    const before = last;
    last = await locate();
    return String(last) === String(before) && last;
  });
  await page.mouse.click(...point);
}

/** A Puppeteer page, with as much of Playwright's interface as the stand-ins use. */
export function adaptPage(page, proxy) {
  const { keyboard } = page;
  return {
    puppeteer: page,
    url: () => page.url(),
    goto: (url) => page.goto(url),
    close: () => page.close(),
    bringToFront: () => page.bringToFront(),
    evaluate: (work, ...values) => page.evaluate(work, ...values),
    locator: (selector) => page.locator(selector),
    route: proxy.route,
    waitForTimeout: pause,
    text: () => page.evaluate(() => document.body.textContent),
    /** A real click on the control with this label or text, which counts as the user's. */
    click: (name) => clickAt(page, name, () => page.evaluate(middleOfControl, name)),
    keyboard: {
      type: (text) => keyboard.type(text),
      insertText: (text) => page.evaluate((typed) => document.execCommand("insertText", false, typed), text),
      async press(chord) {
        const keys = chord.split("+");
        for (const key of keys) await keyboard.down(key);
        for (const key of keys.reverse()) await keyboard.up(key);
      },
    },
  };
}

/** The popup or the sidebar, which BiDi doesn't list. `own` is a tab of Baton's, which can reach their documents. */
export function viewOf(own, type) {
  const inView = (work, value) =>
    own.evaluate(`(${work})(browser.extension.getViews({ type: "${type}" })[0], ${JSON.stringify(value)})`);
  const press = (view, name) => {
    const button = [...(view?.document.querySelectorAll("button") ?? [])].find(
      (one) => one.textContent.trim() === name,
    );
    button?.click();
    return Boolean(button);
  };
  return {
    text: () => inView((view) => view?.document.body?.textContent ?? ""),
    /** A script's click, which doesn't count as the user's. */
    click: (name) => until(`"${name}" in the ${type}`, () => inView(press, name)),
    async close() {
      await inView((view) => view?.close());
      await until(`the ${type} to close`, () => inView((view) => !view));
    },
  };
}
