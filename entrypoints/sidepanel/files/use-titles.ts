import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Entry, FoundFolder } from "@/lib/browser/files/read-path";
import { read } from "@/lib/browser/files/reader";

/** A chat's title is in its metadata, which is worked out from all its messages, so few are read at a time. */
const BATCH = 50;

export type Titles = ReadonlyMap<string, string>;

/** The titles of the entries in view, and of all the rest too while a filter needs them. */
export function useTitles(folder: FoundFolder, needsAll: boolean): [Titles, (inView: Entry[]) => void] {
  const [titles, setTitles] = useState<Titles>(new Map());
  const [inView, setInView] = useState<Entry[]>([]);
  const isReading = useRef(false);
  // When the folder is read again, a title may have changed. The old one is shown until the new is in.
  const fresh = useMemo(() => new Set<string>(), [folder]);
  useEffect(() => {
    if (!folder.hasTitles || isReading.current) return;
    const stale = inView.filter(({ name }) => !fresh.has(name));
    const wanted = stale.length || !needsAll ? stale : folder.entries.filter(({ name }) => !titles.has(name));
    const names = wanted.slice(0, BATCH).map(({ name }) => name);
    if (!names.length) return;
    isReading.current = true;
    void read((worker) => worker.readTitles(folder.realPath, names)).then((found) => {
      for (const name of names) fresh.add(name);
      isReading.current = false;
      setTitles(new Map([...titles, ...found]));
    });
  }, [folder, inView, needsAll, titles]);
  return [titles, setInView];
}
