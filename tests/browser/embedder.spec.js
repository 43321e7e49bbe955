import { expect, test } from "@playwright/test";
import { MODEL } from "../../lib/models/embedding/catalogue";
import { launch } from "../support/launch.js";
import { HUB_ARGS, serveHub } from "../support/model-hub.js";
import { confirmIn, NOT_IN_CI } from "../support/test.js";

const MEGABYTE = 1e6;

async function cardAt({ context, origin }, path) {
  const page = await context.newPage();
  await page.goto(`${origin}/${path}`);
  return page.getByRole("region", { name: "Embedding model" });
}

const press = (card, name) => card.getByRole("button", { name }).press("Enter");

test(
  "the download waits to be asked, outlasts its page and the browser, and is checked before use",
  NOT_IN_CI,
  async () => {
    const options = { profile: test.info().outputPath("profile"), args: HUB_ARGS };
    const first = await launch(options);
    let sending;
    const hub = await serveHub(first.context, (_, response) => {
      sending = response;
      response.write(Buffer.alloc(2 * MEGABYTE));
    });
    const offer = await cardAt(first, "welcome.html");
    await expect(offer).toContainText("Baton is using its built-in rules.");
    await first.idle();
    expect([hub.requests, first.strayRequests]).toEqual([[], []]);
    await press(offer, /^Download \(\d+ MB\)/);
    await expect(offer).toContainText(/2 of \d+ MB/);

    await offer.page().close();
    await first.killWorker();
    sending.write(Buffer.alloc(MEGABYTE));
    const card = await cardAt(first, "sidepanel.html#settings");
    await expect(card).toContainText(/3 of \d+ MB/);
    await press(card, "Cancel");
    await expect(card.getByRole("button", { name: "Resume download" })).toBeFocused();
    await expect.poll(() => sending.destroyed).toBe(true);
    await first.context.close();

    const second = await launch(options);
    const later = await cardAt(second, "sidepanel.html#settings");
    await press(later, "Resume download");
    await expect(later.getByRole("alert")).toContainText("Hugging Face can't be reached.");
    await expect(later).toContainText(/3 of \d+ MB/);

    const { requests } = await serveHub(second.context, ({ from }, response) =>
      response.end(Buffer.alloc(MODEL.tokenizer.bytes - from)),
    );
    await press(later, "Try again");
    await expect(later.getByRole("alert")).toContainText("tokenizer.json is not the expected file");
    await expect(later).toContainText("Baton is using its built-in rules.");
    expect(requests.map(({ from }) => from)).toEqual([3 * MEGABYTE, 0]);

    await press(later, "Remove model");
    await confirmIn(later, "Remove");
    await expect(later.getByRole("button")).toHaveText([/^Download/]);
    await second.context.close();
  },
);
