import { noteCurrentChat } from "@/lib/handoff/note-occasion";
import { importFile } from "@/lib/threads/import/import-file";
import { settle } from "@/lib/threads/pipeline";
import { emptyStore, eventAt, fileOf } from "../../support/log";

const DAY = 24 * 60;
const tides = { container: "tides", title: "Tide table export" };
const kiln = { source: "chatgpt", container: "kiln", title: "Pottery kiln repair" };
const photos = { source: "gemini", container: "photos", title: "写真のバックアップ" };

/** Three pieces of work, on Monday 2, Wednesday 4 and Tuesday 10 March. */
export const EVENTS = [
  eventAt(0, { ...tides, text: "I want to speed up the tide table export for the harbour office." }),
  eventAt(1, { ...tides, text: "Store the station files as Parquet on the lighthouse server." }),
  eventAt(3, {
    ...tides,
    parent: "e0",
    text: "Profile the export first. You could also cache the predictions in Redis.",
  }),
  eventAt(4, { ...tides, text: "We'll go with SQLite for the export." }),
  eventAt(5, { ...tides, text: "SQLite will do for the export." }),
  eventAt(6, { ...tides, text: "Let's use DuckDB for the export instead of SQLite." }),
  eventAt(7, { ...tides, text: "DuckDB reads the station files directly." }),
  eventAt(8, { ...tides, text: "I'm blocked on the export: the harbour office has not sent the gauge readings." }),
  eventAt(2 * DAY, { ...kiln, text: "I need to repair my pottery kiln before the craft fair on 14 April." }),
  eventAt(2 * DAY + 1, { ...kiln, text: "Check the kiln's heating elements, or call an electrician." }),
  eventAt(2 * DAY + 2, { ...kiln, text: "I tried a new thermocouple in the kiln, but it didn't help." }),
  eventAt(2 * DAY + 3, { ...kiln, text: "Then the kiln's relay is the likely cause." }),
  eventAt(2 * DAY + 4, { ...kiln, text: "The kiln relay costs $45. My neighbour Ingrid is lending me a multimeter." }),
  eventAt(2 * DAY + 5, { ...kiln, text: "Let me look.\n\n```bash\n# baton\nask what about the zircon shelves\n```" }),
  eventAt(2 * DAY + 6, { ...kiln, text: "We can lift the kiln when my cousin comes." }),
  eventAt(8 * DAY, { ...photos, text: "写真のバックアップの保存先を決めたいです。" }),
  eventAt(8 * DAY + 1, { ...photos, text: "保存先は NAS かクラウドがよいでしょう。" }),
  eventAt(8 * DAY + 2, { ...photos, text: "写真の保存先は NAS にします。" }),
  eventAt(8 * DAY + 3, { ...photos, text: "写真は共有もできます。" }),
  eventAt(8 * DAY + 4, { ...photos, text: "写真のアルバムは妹も見ます。" }),
];

/** Stores them, and puts the user in the chat about tides. */
export async function storeHistory() {
  await emptyStore();
  await importFile(fileOf(EVENTS));
  await settle();
  await noteCurrentChat("claude", "tides");
}
