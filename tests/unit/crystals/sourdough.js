import { settleCrystals } from "@/lib/crystals/pipeline";
import { db } from "@/lib/store/database";
import { importFile } from "@/lib/threads/import/import-file";
import { eventAt, fileOf } from "../../support/log";

const DAY = 24 * 60;

export const reply = (day, id, text, fields) =>
  eventAt(day * DAY, { id, container: id, source: "chatgpt", actor: "assistant", text, ...fields });
export const article = (day, id, text, fields) =>
  reply(day, id, text, { source: "web", kind: "article", actor: "other", ...fields });

export const TIP = reply(
  0,
  "tip",
  "A sourdough starter smells of acetone when the yeast has run out of flour. Feed the sourdough starter with rye flour, because its bran carries more wild yeast.",
);
export const VIDEO = article(
  7,
  "video",
  "A sourdough starter doubles in 6 hours at room temperature. Mark the jar with a rubber band after you feed the starter, so that the peak of the yeast is visible.",
  { source: "youtube", kind: "video", title: "Feeding a sourdough starter: a week in my kitchen" },
);
export const POST = article(
  30,
  "post",
  "Chlorine in tap water weakens the yeast of a sourdough starter. Feed a refrigerated starter equal weights of flour and filtered water, and discard the grey liquid in the jar.",
);
export const THREE = [TIP, VIDEO, POST];
export const FOURTH = reply(
  40,
  "fourth",
  "Dried flakes of sourdough starter survive for years in a sealed jar, since the yeast lies dormant. Soak the flakes, then feed the starter flour until bubbles return.",
  { source: "claude" },
);
export const OBJECTION = article(41, "objection", "A sourdough starter doubles in 12 hours at room temperature.");

/** Takes events in, and gives the crystals that there are once everything has caught up. */
export async function take(...events) {
  if (events.length) await importFile(fileOf(events));
  await settleCrystals();
  return db.crystals.toArray();
}

export const stored = (id) => db.events.filter((event) => event.id === id).first();
export const idsOf = async ({ sources }) =>
  (await db.events.bulkGet(sources.map(({ event }) => event))).map(({ id }) => id).sort();
export const threadOf = async (id) => (await db.placements.get((await stored(id)).key)).thread;
