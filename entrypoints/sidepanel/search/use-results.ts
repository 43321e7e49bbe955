import { useEffect, useState } from "preact/hooks";
import { startHost } from "@/lib/browser/host/start";
import { connectIndex } from "@/lib/search/index-channel";
import { searchTyped } from "@/lib/search/searcher";
import { readMeta } from "@/lib/store/database";
import { endsOfLog } from "@/lib/store/search-index/arrears";
import { isEmbedderOn } from "@/lib/threads/embedder/status";
import { reasonText } from "@/lib/ui/fault-text";
import { useLive } from "@/lib/ui/use-live";
import { AllRecords } from "@/lib/vfs/all-records";
import { SLOW_MS } from "../reading";
import { type Choices, filtersOf } from "./choices";
import { type Row, rowsOf } from "./rows";

const TYPING_PAUSE_MS = 80;
/** Keyword results are already shown, so the model may take the time that it needs to load. */
const MODEL_PATIENCE_MS = 20_000;

const index = connectIndex(startHost);

export interface Outcome {
  rows?: Row[];
  hasMore?: boolean;
  failure?: string;
}

/** Changes when something is stored, forgotten or reviewed. */
async function storeVersion(): Promise<string> {
  const [{ event, revision }, crystals] = await Promise.all([endsOfLog(), readMeta("crystalsMark")]);
  return [event, revision, crystals].join();
}

/** Whether the index is taking a while to read the history. It starts to when the view is shown. */
export function useIsIndexing(isShown: boolean): boolean {
  const [isIndexing, setIndexing] = useState(false);
  useEffect(() => {
    if (!isShown) return undefined;
    const timer = setTimeout(() => setIndexing(true), SLOW_MS);
    const done = (): void => {
      clearTimeout(timer);
      setIndexing(false);
    };
    // A search shows the same failure, with its cause.
    index.catchUp().then(done, done);
    return done;
  }, [isShown]);
  return isIndexing;
}

/** Results by keywords, and then, where the model is on, by meaning too. An answer to an earlier query is dropped. */
export function useResults(text: string, choices: Choices, limit: number, isShown: boolean): Outcome {
  const [outcome, setOutcome] = useState<Outcome>({});
  const version = useLive(async () => (isShown ? storeVersion() : undefined), [isShown]);
  useEffect(() => {
    if (!text.trim() && !Object.values(choices).some(Boolean)) return setOutcome({});
    if (!isShown) return undefined;
    let isCurrent = true;
    const show = async (patienceMs: number, acceptsPart = false): Promise<void> => {
      const options = { limit: limit + 1, filters: filtersOf(choices), isTyping: true, patienceMs, acceptsPart };
      const found = await searchTyped(new AllRecords(), index, text, options);
      const rows = isCurrent ? await rowsOf(found) : [];
      // "Nothing found" would not be true of the rest.
      if (isCurrent && (rows.length || !found.isPart))
        setOutcome({ rows: rows.slice(0, limit), hasMore: rows.length > limit });
      if (!found.isPart) return;
      await index.catchUp();
      if (isCurrent) await show(patienceMs);
    };
    const timer = setTimeout(async () => {
      try {
        await show(0, true);
        if ((await isEmbedderOn()) && isCurrent) await show(MODEL_PATIENCE_MS);
      } catch (error) {
        if (isCurrent) setOutcome({ failure: reasonText(error) });
      }
    }, TYPING_PAUSE_MS);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [text, choices, limit, isShown, version]);
  return outcome;
}
