import { readMeta } from "../../store/database";
import { logId } from "../../store/log-id";
import { lastRevision, settledCrystalsMark } from "../../store/search-index/arrears";
import {
  type Change,
  type Coverage,
  changeRows,
  deleteStoredIndex,
  INDEX_VERSION,
  type Manifest,
  readManifest,
  readRow,
  withStoredIndex,
} from "../../store/search-index/database";
import { CrystalShelf } from "./crystal-shelf";
import { LogFollower } from "./log-follower";

/** The index in memory. */
export interface Loaded {
  follower: LogFollower;
  shelf: CrystalShelf;
  /** The `crystalsMark` of what is on the shelf. */
  mark?: string;
  /** What was stored last, or would have been but for a fault. */
  stored?: Coverage & Pick<Manifest, "crystals">;
}

const coverageOf = ({ through, followed }: Coverage): Coverage => ({ through: [...through], followed });

async function read(): Promise<Loaded | undefined> {
  const manifest = await readManifest();
  if (!manifest) return undefined;
  const [nextKey = 1, revision] = await Promise.all([readMeta("nextEventKey"), lastRevision()]);
  if (manifest.purged > revision || manifest.through.some((key) => key >= nextKey))
    throw new Error("The index is of a later state of the log.");
  const follower = new LogFollower(manifest.followed);
  const restore = async (through: number, number: number): Promise<void> => {
    const shard = through ? await readRow(number) : undefined;
    if (!shard) return;
    follower.corpus.restore(number, shard);
    follower.noteRead(number, through);
  };
  const [crystals] = await Promise.all([readRow("crystals"), ...manifest.through.map(restore)]);
  const mark = crystals && manifest.crystals;
  return { follower, shelf: new CrystalShelf(crystals), mark, stored: { ...coverageOf(follower), crystals: mark } };
}

/** As much of the stored index as is whole. The rest is read from the log, like any event that is new. */
export async function loadIndex(): Promise<Loaded> {
  const loaded = await withStoredIndex(() =>
    read().catch(async (error: unknown) => {
      console.error("Baton could not read its stored search index, and builds it again.", error);
      await deleteStoredIndex().catch((cause: unknown) => console.error("Baton could not delete it.", cause));
      return undefined;
    }),
  );
  return loaded ?? { follower: new LogFollower(await lastRevision()), shelf: new CrystalShelf() };
}

async function store(index: Loaded): Promise<void> {
  const { follower, shelf, mark } = index;
  const [before, log] = [await readManifest(), await logId()];
  if (!before) await deleteStoredIndex();
  // What is forgotten from here on is purged once this has let go of the lock.
  while (await follower.readRevisions());
  const changes = follower.through.flatMap((through, shard): Change[] => {
    const isStored = !follower.changed.has(shard) && through === (before?.through[shard] ?? 0);
    return isStored ? [] : [[shard, follower.corpus.pack(shard)]];
  });
  // The stored crystals may quote what went, and this marks that as purged.
  let crystals = before?.purged === follower.followed ? before.crystals : undefined;
  if (mark !== undefined && mark === (await settledCrystalsMark())) {
    if (mark !== crystals || mark !== index.stored?.crystals) changes.push(["crystals", shelf.pack()]);
    crystals = mark;
  } else if (crystals === undefined) changes.push(["crystals", undefined]);
  const manifest = { ...coverageOf(follower), version: INDEX_VERSION, log, purged: follower.followed, crystals };
  await changeRows([...changes, ["manifest", manifest]]);
  follower.changed.clear();
  index.stored = manifest;
}

/** Stores what has changed, in one transaction. If that fails, as on a full disk, the index lives on in memory. */
export async function storeIndex(index: Loaded): Promise<void> {
  try {
    await withStoredIndex(() => store(index));
  } catch (error) {
    console.error("Baton could not store its search index, and searches without.", error);
    for (const shard of index.follower.changed) index.follower.corpus.keywords.shard(shard).pack();
    index.stored = { ...coverageOf(index.follower), crystals: index.mark };
  }
}
