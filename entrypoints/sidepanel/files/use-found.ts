import { Dexie, type ObservabilitySet } from "dexie";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { isWithin } from "@/lib/browser/files/paths";
import type { Found } from "@/lib/browser/files/read-path";
import { dropReads, read } from "@/lib/browser/files/reader";
import { isLocal } from "@/lib/shell/mounts/local-folders";
import { reasonText } from "@/lib/ui/fault-text";

/** After a read it rests at least this long, and as long as the read took, so that an import is not slowed. */
const LEAST_REST_MS = 300;
const CHANGED = "baton-files-changed";

export type Outcome = Found | { type: "failed"; cause: string };

/** For a change that the store doesn't show, such as a permission given. */
export const readAgain = (): boolean => dispatchEvent(new Event(CHANGED));

function watch(path: string, show: (outcome: Outcome) => void): () => void {
  const stop = new AbortController();
  let [isStale, isReading] = [false, false];
  async function refresh(): Promise<void> {
    isStale = true;
    if (isReading) return;
    isReading = true;
    while (isStale && !stop.signal.aborted) {
      isStale = false;
      const start = performance.now();
      const failed = (error: unknown): Outcome => ({ type: "failed", cause: reasonText(error) });
      show(await read<Found>((worker) => worker.readPath(path)).catch(failed));
      await new Promise((resolve) => setTimeout(resolve, Math.max(LEAST_REST_MS, performance.now() - start)));
    }
    isReading = false;
  }
  // Of the whole store, only the list of mounts bears on a local path.
  function onChange(parts: ObservabilitySet): void {
    if (!isLocal(path) || Object.keys(parts).some((part) => part.includes("/settings/"))) void refresh();
  }
  Dexie.on("storagemutated", onChange);
  // The disk doesn't announce its changes, which the user makes in another window.
  for (const type of ["focus", CHANGED]) addEventListener(type, refresh, stop);
  void refresh();
  return () => {
    stop.abort();
    Dexie.on.storagemutated.unsubscribe(onChange);
    dropReads();
  };
}

/** The local folders on the way to the last path. A large one is slow to list, and Back should not wait for that. */
const listings = new Map<string, Outcome>();

/** What is at a path, kept current whichever context writes. `undefined` until it is first in. */
export function useFound(path: string): Outcome | undefined {
  const [outcome, setOutcome] = useState(listings.get(path));
  useLayoutEffect(() => {
    for (const folder of listings.keys()) if (!isWithin(path, folder)) listings.delete(folder);
    return watch(path, (found) => {
      if (found.type === "folder" && isLocal(path)) listings.set(path, found);
      else listings.delete(path);
      setOutcome(found);
    });
  }, [path]);
  // The view's header takes the focus in an effect. A list that is drawn after that can take it back.
  const [isOpen, setOpen] = useState(false);
  useEffect(() => setOpen(true), []);
  return isOpen ? outcome : undefined;
}
