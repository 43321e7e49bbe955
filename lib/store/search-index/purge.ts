import { groupBy } from "../../events/group-by";
import { db } from "../database";
import { getRuns } from "../key-runs";
import {
  type Change,
  changeRows,
  deleteStoredIndex,
  indexDb,
  readManifest,
  readRow,
  type StoredShard,
  withStoredIndex,
} from "./database";
import { packFacts, unpackFacts } from "./facts";
import { SHARD_SIZE, shardOf, withoutPlaces } from "./postings";

function without({ facts, postings }: StoredShard, keys: readonly number[]): StoredShard {
  const gone = new Set(keys.map((key) => key % SHARD_SIZE));
  return {
    facts: packFacts(unpackFacts(facts).filter(({ key }) => !gone.has(key % SHARD_SIZE))),
    postings: withoutPlaces(postings, gone),
  };
}

async function purge(): Promise<void> {
  const manifest = await readManifest();
  // Without a manifest there is no telling what the other rows hold.
  if (!manifest) return (await indexDb.rows.count()) ? deleteStoredIndex() : undefined;
  const revisions = await db.revisions.where("serial").above(manifest.purged).toArray();
  if (!revisions.length) return;
  const revised = [...new Set(revisions.map(({ event }) => event))];
  const rows = await getRuns(db.events, revised);
  const gone = revised.filter((_, place) => !rows[place]);

  const changes: Change[] = gone.length ? [["crystals", undefined]] : [];
  for (const [number, keys] of groupBy(gone, shardOf)) {
    const shard = await readRow(number);
    changes.push([number, shard && without(shard, keys)]);
  }
  const purged = revisions.at(-1)?.serial ?? manifest.purged;
  await changeRows([...changes, ["manifest", { ...manifest, purged, ...(gone.length && { crystals: undefined }) }]]);
}

/**
 * Takes events that have left the log out of the stored index, without its worker. The revisions that say so were
 * stored with the removal, so if this is cut off, the next call does it. Not to be called inside `write`.
 */
export const purgeIndex = (): Promise<void> =>
  withStoredIndex(() =>
    purge().catch((error: unknown) => {
      console.error("Baton could not mend its stored search index, and deleted it.", error);
      return deleteStoredIndex();
    }),
  );
