import { serveStandIns } from "../../tests/standins/index.js";
import { startBrowser } from "../../tests/support/launch.js";

/** Runs `work` in a browser that has the stand-in sites and no extension. */
export async function withoutBaton(work) {
  const context = await startBrowser({ args: ["--disable-extensions"] });
  try {
    return await work({ context, sites: await serveStandIns(context) });
  } finally {
    await context.close();
  }
}
