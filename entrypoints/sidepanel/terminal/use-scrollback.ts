import { useEffect, useState } from "preact/hooks";
import { inTerminals } from "@/lib/browser/host/terminals";
import { type Entry, stampOf } from "@/lib/browser/terminal/entry";
import { reasonText } from "@/lib/ui/fault-text";

interface Watched {
  /** Absent until the host has answered. */
  entries?: Entry[];
  /** Why the host can't be reached. When it dies, the shell does too. */
  loss?: string;
}

/** A tab's scrollback, kept current from the first time that it is shown. A host that died starts again on `reconnect`. */
export function useScrollback(tab: number, isShown: boolean): Watched & { reconnect(): void } {
  const [watched, setWatched] = useState<Watched>({});
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    if (isShown && !attempt) setAttempt(1);
  }, [isShown]);

  useEffect(() => {
    let isWanted = attempt > 0;
    async function follow(): Promise<void> {
      let known: Map<string, Entry> | undefined;
      while (isWanted) {
        const stamps = known && [...known.keys()];
        const changed = await inTerminals((sessions) => sessions.changed(tab, stamps));
        const entries = changed.flatMap((entry) => (typeof entry === "string" ? (known?.get(entry) ?? []) : entry));
        known = new Map(entries.map((entry) => [stampOf(entry), entry]));
        if (isWanted) setWatched({ entries });
      }
    }
    follow().catch((error: unknown) => isWanted && setWatched({ loss: reasonText(error) }));
    return () => {
      isWanted = false;
    };
  }, [attempt]);

  return { ...watched, reconnect: () => watched.loss !== undefined && setAttempt(attempt + 1) };
}
