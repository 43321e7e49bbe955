import { useEffect, useRef, useState } from "preact/hooks";
import { browser } from "wxt/browser";
import { accessTo, openModel } from "@/lib/browser/language-model";
import { downloadBuiltIn } from "@/lib/models/language/built-in";
import type { Connection } from "@/lib/models/language/connect";
import { ModelError } from "@/lib/models/language/failure";
import { passesTrial } from "@/lib/threads/reading/trial";
import { t } from "@/lib/ui/translate";

interface TrialState {
  note?: string;
  error?: ModelError;
}

export interface Trial extends TrialState {
  /** Call it straight from a click, which asking for access needs. Resolves to whether the model answered. */
  run(connection: Connection, key: string): Promise<boolean>;
  /** Drops the result, or the test under way. */
  reset(): void;
}

export function useTrial(): Trial {
  const [state, setState] = useState<TrialState>({});
  const current = useRef<AbortController>(undefined);
  useEffect(() => () => current.current?.abort(), []);

  function reset(): void {
    current.current?.abort();
    setState({});
  }

  async function run(connection: Connection, key: string): Promise<boolean> {
    reset();
    current.current = new AbortController();
    const { signal } = current.current;
    const show = (next: TrialState): void => (signal.aborted ? undefined : setState(next));
    show({ note: t("lmTesting") });
    try {
      if (connection.api === "chrome")
        await downloadBuiltIn((share) =>
          show({ note: share < 1 ? t("lmDownloading", Math.round(share * 100)) : t("lmTesting") }),
        );
      else if (!connection.address) throw new ModelError("address");
      else await browser.permissions.request(accessTo(connection));
      const hasPassed = await passesTrial(await openModel(connection, key), signal);
      show({ note: t(hasPassed ? "lmPassed" : "lmWeak") });
      return !signal.aborted;
    } catch (error) {
      show(error instanceof ModelError ? { error } : { note: t("failure", String(error)) });
      return false;
    }
  }

  return { ...state, run, reset };
}
