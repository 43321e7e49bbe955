import { useEffect, useRef, useState } from "preact/hooks";
import type { Answer } from "@/lib/ask/answer";
import { askModel, isForModel, isModelOn } from "@/lib/ask/ask";
import type { Outcome } from "@/lib/ask/model/consult";
import type { Step } from "@/lib/ask/model/prompt";
import { modelScope } from "@/lib/ask/model/scope";
import { answerFrom } from "@/lib/ask/route";
import { askServices } from "@/lib/browser/ask-services";
import { startHost } from "@/lib/browser/host/start";
import { connectIndex } from "@/lib/search/index-channel";
import type { ScopeLevel } from "@/lib/store/access";
import { readTerminals } from "@/lib/store/terminal-tabs";
import { reasonText } from "@/lib/ui/fault-text";
import { useLive } from "@/lib/ui/use-live";
import { recordsIn } from "@/lib/vfs/records-in";
import { EVERYTHING, type Place } from "@/lib/vfs/scope";

const MOST_KEPT = 20;
const index = connectIndex(startHost);

/** A question, and as much of its answer as has come. */
export interface Exchange {
  id: string;
  question: string;
  status: "searching" | "consulting" | "done" | "stopped";
  found?: Answer;
  /** Set once the model has been asked. */
  level?: ScopeLevel;
  steps: Step[];
  outcome?: Outcome;
  failure?: string;
}

export interface Asking {
  /** The latest first. They live only in this page. */
  exchanges: Exchange[];
  isBusy: boolean;
  ask(question: string, level: ScopeLevel, place: Place): Promise<void>;
  stop(): void;
  /** Returns what brings the answers back. */
  clear(): () => void;
}

export const isUnderWay = ({ status }: Exchange): boolean => status === "searching" || status === "consulting";

export function useAsking(): Asking {
  const [exchanges, setExchanges] = useState<Exchange[]>([]);
  const running = useRef<AbortController>(undefined);
  const stop = (): void => running.current?.abort();
  // An answer may quote what is forgotten, and one under way would send it to the model again.
  const forgets = useLive(async () => (await readTerminals()).forgets, []);
  const known = useRef(forgets);
  useEffect(() => {
    if (known.current !== undefined && forgets !== undefined) {
      stop();
      setExchanges([]);
    }
    known.current = forgets;
  }, [forgets]);

  async function ask(question: string, level: ScopeLevel, place: Place): Promise<void> {
    stop();
    running.current = new AbortController();
    const [id, { signal }] = [crypto.randomUUID(), running.current];
    const change = (news: Partial<Exchange>): void =>
      setExchanges((all) => all.map((one) => (one.id === id && isUnderWay(one) ? { ...one, ...news } : one)));
    signal.addEventListener("abort", () => change({ status: "stopped" }));
    setExchanges((all) => [{ id, question, status: "searching", steps: [] }, ...all.slice(0, MOST_KEPT - 1)]);
    try {
      const found = await answerFrom(question, { records: recordsIn(EVERYTHING), index });
      const scope = await modelScope(level, place);
      if (!(await isModelOn()) || !isForModel(found, scope)) return change({ found, status: "done" });
      change({ found, level, status: "consulting" });
      const onSteps = (steps: Step[]): void => change({ steps });
      const outcome = await askModel(question, found, { index }, { scope, services: askServices(), signal, onSteps });
      change({ outcome, status: "done" });
    } catch (error) {
      change({ failure: reasonText(error), status: "done" });
    }
  }

  function clear(): () => void {
    setExchanges([]);
    return () => known.current === forgets && setExchanges((since) => [...since, ...exchanges].slice(0, MOST_KEPT));
  }

  return { exchanges, isBusy: exchanges.some(isUnderWay), ask, stop, clear };
}
