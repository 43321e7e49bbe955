import { useEffect, useState } from "preact/hooks";
import { COPY_LIMITS, type CopyOrder, TooMuchToCopy } from "@/lib/store/copy-folder";
import { mountCopy } from "@/lib/store/mount-copies";
import { reasonText } from "@/lib/ui/fault-text";
import { t } from "@/lib/ui/translate";
import { fileSize } from "./file-size";

/** A copy that is being made, or that failed. `total` is unknown while the folder is being counted. */
export interface Copying {
  name: string;
  done: number;
  total?: number;
  failure?: string;
  /** Cancels it, or dismisses its failure. */
  end(): void;
}

/** Kept outside any view, so that a copy goes on while the user looks elsewhere. */
const copies = new Set<Copying>();
const changes = new EventTarget();
const announce = (): boolean => changes.dispatchEvent(new Event("change"));

function causeOf(error: unknown): string {
  if (!(error instanceof TooMuchToCopy)) return t("mountCopyFailed", reasonText(error));
  return error.limit === "bytes"
    ? t("mountTooLarge", fileSize(COPY_LIMITS.bytes))
    : t("mountTooMany", COPY_LIMITS.entries);
}

export async function startCopy(order: Omit<CopyOrder, "signal" | "onProgress">): Promise<void> {
  const cancel = new AbortController();
  const copying: Copying = {
    name: order.name,
    done: 0,
    end() {
      cancel.abort();
      copies.delete(copying);
      announce();
    },
  };
  function onProgress(done: number, total: number): void {
    // Drawing for each file would slow the copy.
    if (copying.total && done - copying.done < total / 100) return;
    Object.assign(copying, { done, total });
    announce();
  }
  copies.add(copying);
  announce();
  try {
    await mountCopy({ ...order, signal: cancel.signal, onProgress });
    copies.delete(copying);
  } catch (error) {
    copying.failure = causeOf(error);
  }
  announce();
}

export function useCopies(): Copying[] {
  const [, setChanges] = useState(0);
  useEffect(() => {
    const stop = new AbortController();
    changes.addEventListener("change", () => setChanges((count) => count + 1), stop);
    return () => stop.abort();
  }, []);
  return [...copies];
}
