import { createServer } from "node:http";

/** Lets the tests' browser reach the hub, and nothing else. */
export const HUB_ARGS = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"];

const CORS = { "Access-Control-Allow-Origin": "*" };

/** Requests are intercepted only in workers that start afterwards. A page that is opened wakes the new ones. */
async function restartHost(context) {
  const panel = context.pages().find((page) => page.url().includes("/sidepanel.html"));
  const wasRunning = await panel.evaluate(() =>
    navigator.locks.request("baton-host-start", async () => {
      if (!(await chrome.offscreen.hasDocument())) return false;
      await chrome.offscreen.closeDocument();
      while ((await navigator.locks.query()).held.some(({ name }) => name.endsWith("-alive")));
      return true;
    }),
  );
  if (wasRunning) await panel.reload();
}

/**
 * Stands in for Hugging Face, which redirects to a file server of another origin, with CORS and ranges.
 * `answer({ path, from }, response)` writes a file from that byte on. The status is already set, and may be changed.
 */
export async function serveHub(context, answer) {
  const requests = [];
  const server = createServer((request, response) => {
    const from = Number(/^bytes=(\d+)-$/.exec(request.headers.range ?? "")?.[1] ?? 0);
    requests.push({ name: request.url.split("/").at(-1), from });
    response.statusCode = from ? 206 : 200;
    response.setHeaders(new Map(Object.entries(CORS)));
    answer({ path: request.url, from }, response);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  context.on("close", () => server.close().closeAllConnections());

  // Playwright's routes reach an offscreen document only under an undocumented switch. The browser's session always does.
  const session = await context.browser().newBrowserCDPSession();
  session.on("Fetch.requestPaused", ({ requestId, request }) => {
    const Location = `http://127.0.0.1:${server.address().port}${new URL(request.url).pathname}`;
    const responseHeaders = Object.entries({ ...CORS, Location }).map(([name, value]) => ({ name, value }));
    return session.send("Fetch.fulfillRequest", { requestId, responseCode: 302, responseHeaders });
  });
  await session.send("Fetch.enable", { patterns: [{ urlPattern: "https://huggingface.co/*" }] });
  await context.route("https://huggingface.co/**", (route) => route.continue());
  await restartHost(context);
  return { requests };
}
