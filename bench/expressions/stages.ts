import { settleCrystals } from "../../lib/crystals/pipeline";
import { unwrap } from "../../lib/events/envelope";
import type { Actor } from "../../lib/events/event";
import { redact } from "../../lib/events/redact";
import { EventIndex } from "../../lib/search/event-index";
import { searchTyped } from "../../lib/search/searcher";
import { db } from "../../lib/store/database";
import { intake } from "../../lib/store/intake/intake";
import { tokensOf } from "../../lib/ui/markdown-tokens";
import { AllRecords } from "../../lib/vfs/all-records";
import { readPacket } from "../../lib/vfs/read-packet";

const OPENING = "I want to speed up the tide table export.";

async function capture(text: string): Promise<void> {
  await db.delete({ disableAutoOpen: false });
  const said: [Actor, string][] = [
    ["user", OPENING],
    ["assistant", text],
    ["user", text],
  ];
  const sightings = said.map(([actor, text], index) => ({
    ids: [`m${index}`],
    idIsSure: true,
    kind: "message",
    actor,
    text,
    parent: index ? index - 1 : ("root" as const),
  }));
  await intake([{ origin: "page", source: "claude", container: "chat", sightings, leaf: 2 }]);
}

async function packets(): Promise<void> {
  const threads = await db.threads.toCollection().primaryKeys();
  if (!threads.length) throw new Error("The chat is in no thread.");
  for (const thread of threads) await readPacket(thread, "large");
}

async function search(): Promise<void> {
  const { results } = await searchTyped(new AllRecords(), new EventIndex(), "tide table", { limit: 5 });
  if (!results.length) throw new Error("The chat was not found.");
}

/** What a message goes through, in order. The stored stages take it as a reply and as a prompt. */
export const STAGES: Record<string, (text: string) => unknown> = {
  redaction: (text) => redact(unwrap(text).text),
  capture,
  "threads, state and crystals": () => settleCrystals(),
  packet: packets,
  index: search,
  Markdown: tokensOf,
};
