import { Check, Copy } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { copyText } from "./clipboard";
import { speakChanges } from "./speech";
import { t } from "./translate";

const SHOWN_MS = 1800;

export function CopyButton({ label, text }: { label: string; text: () => Promise<string> | string }): JSX.Element {
  const [isCopied, setCopied] = useState(false);
  async function copy(): Promise<void> {
    if (!(await copyText(await text()))) throw new Error(t("copyRefused"));
    setCopied(true);
    setTimeout(() => setCopied(false), SHOWN_MS);
  }
  return (
    <button ref={speakChanges} type="button" class="copy" title={label} onClick={copy}>
      {isCopied ? <Check size={14} /> : <Copy size={14} />}
      <span>{isCopied ? t("copied") : label}</span>
    </button>
  );
}
