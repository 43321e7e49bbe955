import { useEffect, useState } from "preact/hooks";
import { paced } from "@/lib/ui/paced";

const EVERY_MS = 1000;

/** For what no live query can follow, or would work out again on every write. `undefined` until it is first in. */
export function usePolled<Result>(
  read: () => Promise<Result>,
  restMs: (last: Result) => number = () => EVERY_MS,
): Result | undefined {
  const [result, setResult] = useState<Result>();
  useEffect(() => {
    const pacedRead = paced(read);
    let isShown = true;
    async function poll(): Promise<void> {
      while (isShown) {
        const last = await pacedRead();
        setResult(last);
        await new Promise((resolve) => setTimeout(resolve, restMs(last)));
      }
    }
    void poll();
    return () => {
      isShown = false;
    };
  }, []);
  return result;
}
