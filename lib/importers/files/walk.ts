import type { Input } from "../format";
import { headOf } from "../input";
import { LIMITS } from "../limits";
import { type Skip, Unreadable } from "../skip";
import { Allowance } from "./allowance";
import { besideAmong } from "./beside";
import type { Brought } from "./brought";
import { type Bytes, type Entry, entryOf, startOf, watched } from "./entry";
import { gunzip } from "./gzip";
import { signatureOf } from "./signatures";
import { listTar } from "./tar";
import { isClutter, whyUnopened } from "./unopened";
import { listZip } from "./zip";

/** Where a file was found. */
interface Place {
  /** The paths of the archives around it, the outermost first. */
  archives: string[];
  /** The part of the whole import's progress that it stands for. */
  span: { from: number; length: number };
  beside: Input["beside"];
  allowance: Allowance;
}

/** A file that may be text. */
export interface Found extends Place {
  entry: Entry;
  start: Bytes;
}

type Walk = AsyncGenerator<Found | Skip>;

export const isFound = (one: Found | Skip): one is Found => "entry" in one;

const byPath = (a: Entry, b: Entry): number => (a.path < b.path ? -1 : Number(a.path > b.path));

async function* open(unwatched: Entry, place: Place, signal?: AbortSignal): Walk {
  signal?.throwIfAborted();
  const entry = watched(unwatched, () => signal?.throwIfAborted());
  const { path } = entry;
  try {
    if (entry.size > LIMITS.fileBytes) throw new Unreadable("tooLarge");
    const start = await headOf(entry);
    const kind = signatureOf(start);
    if (!kind) return yield { ...place, entry, start };
    if (kind !== "zip" && kind !== "tar" && kind !== "gzip") return yield { path, kind };
    if (place.archives.length >= LIMITS.archiveDepth) throw new Unreadable("tooDeep");

    const inside = { ...place, archives: [...place.archives, path] };
    if (kind === "gzip") {
      const unpacked = await gunzip(entry, place.allowance);
      const isTar = signatureOf(await startOf(unpacked.bytes(), 512)) === "tar";
      return yield* isTar ? open({ ...unpacked, path }, place, signal) : open(unpacked, inside, signal);
    }
    const members = await (kind === "zip" ? listZip(entry, place.allowance) : listTar(entry));
    const entries = members.filter((member) => !isClutter(member.path));
    if (!entries.length) throw new Unreadable("empty");
    yield* openAll(entries, inside, signal);
  } catch (error) {
    signal?.throwIfAborted();
    if (!(error instanceof Unreadable)) throw error;
    yield { path, kind: error.kind };
  }
}

async function* openAll(
  entries: Entry[],
  around: Pick<Place, "archives" | "span"> & Partial<Place>,
  signal?: AbortSignal,
): Walk {
  const besideOf = besideAmong(entries);
  const kindOf = ({ path }: Entry) => whyUnopened(path, entries.length === 1 && !path.includes("/"));
  const total = entries.reduce((sum, entry) => sum + (kindOf(entry) ? 0 : entry.size), 0) || 1;
  let { from } = around.span;
  for (const entry of entries) {
    const kind = kindOf(entry);
    if (kind) {
      yield { path: entry.path, kind };
      continue;
    }
    const span = { from, length: (around.span.length * entry.size) / total };
    from += span.length;
    const allowance = around.allowance ?? new Allowance(entry.size);
    yield* open(entry, { archives: around.archives, span, allowance, beside: besideOf(entry.path) }, signal);
  }
}

/** Every file of what was brought, archives unpacked. The same files come in the same order. */
export async function* walk(brought: readonly Brought[], name: string, signal?: AbortSignal): Walk {
  const entries = brought.filter(({ path }) => !isClutter(path)).map(entryOf);
  if (!entries.length) yield { path: name, kind: "empty" };
  else if (entries.length > LIMITS.files) yield { path: name, kind: "tooMany" };
  else yield* openAll(entries.sort(byPath), { archives: [], span: { from: 0, length: 1 } }, signal);
}
