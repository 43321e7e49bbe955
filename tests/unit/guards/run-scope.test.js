import { beforeEach, expect, test, vi } from "vitest";
import { scopeOfChat } from "@/entrypoints/background/runs";
import { chatgpt } from "@/lib/sites/chatgpt";
import { grant, grantGlobally } from "@/lib/store/access";
import { intake } from "@/lib/store/intake/intake";
import { catchUpLive } from "@/lib/threads/pipeline";
import { recordsIn } from "@/lib/vfs/records-in";
import { emptyStore, live, NOW, page } from "../../support/log";
import { CHATS, read } from "../corrections/desk";

vi.mock("@/lib/threads/pipeline", { spy: true });
vi.mock("wxt/browser", () => ({ browser: {} }));

const see = (count) =>
  intake([page(CHATS.tides.slice(0, count).map((text, index) => live(text, NOW + index)))], NOW + count);

/** The scope of a run, when the reply is stored just after the queue was found empty. */
function scopeAsReplyArrives() {
  catchUpLive.mockImplementationOnce(() => see(2));
  return scopeOfChat(chatgpt, ["chat"]);
}

let thread;
beforeEach(async () => {
  await emptyStore();
  await grantGlobally("thread");
  await see(1);
  ({ thread } = await scopeOfChat(chatgpt, ["chat"]));
});

test("a run has its chat's thread, though a message arrives as it begins", async () => {
  const records = recordsIn(await scopeAsReplyArrives());
  expect(JSON.parse(await read("current-thread/metadata.json", records)).id).toBe(thread);
});

test("a thread that allows no access allows none while a message arrives", async () => {
  await grant("threads", [thread], "none");
  expect((await scopeAsReplyArrives()).level).toBe("none");
});
