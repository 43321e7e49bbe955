import { useEffect, useState } from "preact/hooks";
import { askForWholeChat, type WholeOutcome } from "../browser/messages";
import { tellTab } from "../browser/tab-messages";

const PROGRESS_MS = 500;

interface WholeRead {
  outcome?: WholeOutcome | "reading";
  /** How much the site has sent so far. */
  bytes: number;
  get(): Promise<void>;
  cancel(): Promise<void>;
}

/** The read of a chat from its site, also one that was begun before this page opened. `tab` has the chat open. */
export function useWholeRead(source: string, chat: string, tab: number | undefined): WholeRead {
  const [outcome, setOutcome] = useState<WholeOutcome>();
  const [readingIn, setReadingIn] = useState<number>();
  const [bytes, setBytes] = useState(0);
  const bytesIn = (asked: number): Promise<number | undefined> => tellTab(asked, { type: "fetchProgress", chat });

  async function follow(step: "get" | "join", bytesSoFar = 0): Promise<void> {
    if (tab === undefined || readingIn !== undefined) return;
    setOutcome(undefined);
    setBytes(bytesSoFar);
    setReadingIn(tab);
    try {
      setOutcome(await askForWholeChat({ step, tab, source, chat }));
    } finally {
      setReadingIn(undefined);
    }
  }

  useEffect(() => {
    if (tab !== undefined) void bytesIn(tab).then((soFar) => (soFar === undefined ? undefined : follow("join", soFar)));
  }, [tab]);

  useEffect(() => {
    if (readingIn === undefined) return;
    const look = async (): Promise<void> => {
      const soFar = await bytesIn(readingIn);
      if (soFar !== undefined) setBytes(soFar);
    };
    const timer = setInterval(look, PROGRESS_MS);
    return () => clearInterval(timer);
  }, [readingIn]);

  return {
    outcome: readingIn === undefined ? outcome : "reading",
    bytes,
    get: () => follow("get"),
    async cancel() {
      if (readingIn !== undefined) await askForWholeChat({ step: "cancel", tab: readingIn, source, chat });
    },
  };
}
