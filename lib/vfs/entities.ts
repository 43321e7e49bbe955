import { safeName } from "./names";
import { type FolderNode, file, folder, jsonLines, link } from "./node";
import { listingOf, type Records } from "./records";

function entityFolder(records: Records, name: string): FolderNode {
  const threads = folder(async () =>
    (await records.mentions(name)).map(({ thread }) => [thread, link(`../../../threads/${thread}`)]),
  );
  return folder(() => [
    ["events.jsonl", file(async () => jsonLines(await listingOf(records, await records.mentions(name))))],
    ["threads", threads],
  ]);
}

export const entitiesFolder = (records: Records): FolderNode =>
  folder(async () => (await records.entities()).map((name) => [safeName(name), entityFolder(records, name)]));
