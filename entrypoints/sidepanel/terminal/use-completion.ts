import type { RefObject } from "preact";
import { useState } from "preact/hooks";
import { inTerminals } from "@/lib/browser/host/terminals";
import type { Completion } from "@/lib/shell/completion";

interface Offer {
  completion: Completion;
  picked?: number;
  /** The line and the caret that it holds for. */
  line: string;
  caret: number;
}

interface Completing {
  offer?: Offer;
  /** Tab: puts in what the choices share and lists them, and after that each in turn. */
  advance(): Promise<void>;
  pick(index: number): void;
  dismiss(): void;
}

export function useCompletion(tab: number, field: RefObject<HTMLTextAreaElement | null>): Completing {
  const [offer, setOffer] = useState<Offer>();
  const holds = ({ line, caret }: Pick<Offer, "line" | "caret">): boolean =>
    field.current?.value === line && field.current.selectionEnd === caret;

  function put(completion: Completion, text: string, picked?: number): void {
    const input = field.current;
    if (!input) return;
    input.setRangeText(text, completion.start, input.selectionEnd, "end");
    const isListed = completion.choices.length > 1;
    setOffer(isListed ? { completion, picked, line: input.value, caret: input.selectionEnd } : undefined);
  }

  async function advance(): Promise<void> {
    if (offer && holds(offer)) {
      const { completion, picked = -1 } = offer;
      const next = (picked + 1) % completion.choices.length;
      return put(completion, completion.choices[next] ?? "", next);
    }
    const asked = { line: field.current?.value ?? "", caret: field.current?.selectionEnd ?? 0 };
    const completion = await inTerminals((sessions) => sessions.complete(tab, asked.line.slice(0, asked.caret)));
    if (!holds(asked)) return;
    if (completion.choices.length) put(completion, completion.common);
    else setOffer(undefined);
  }

  function pick(index: number): void {
    const choice = offer?.completion.choices[index];
    if (offer && choice && field.current?.value === offer.line)
      field.current.setRangeText(choice, offer.completion.start, offer.caret, "end");
    field.current?.focus();
    setOffer(undefined);
  }

  return { offer, advance, pick, dismiss: () => setOffer(undefined) };
}
