import { CornerUpLeft } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Sent, sendOutput } from "@/lib/browser/send-output";
import type { Entry } from "@/lib/browser/terminal/entry";
import { plainText, visible } from "@/lib/browser/terminal/paint";
import type { ShellResult } from "@/lib/shell/options";
import { clip } from "@/lib/text/fold";
import { CopyButton } from "@/lib/ui/copy-button";
import { t } from "@/lib/ui/translate";
import { Output } from "./output";
import { Prompt } from "./prompt";

const LONGEST_SCRIPT = 4000;

function Outcome({ script, result }: { script: string; result: ShellResult }): JSX.Element | null {
  const [sent, setSent] = useState<Sent>();
  const { stdout, stderr, exitCode } = result;
  const plain = (): ShellResult => ({ stdout: plainText(stdout), stderr: plainText(stderr), exitCode });
  async function send(): Promise<void> {
    setSent(undefined);
    setSent(await sendOutput(visible(script), plain()));
  }
  if (!stdout && !stderr && !exitCode) return null;
  return (
    <>
      <div class="row outcome">
        <span class="grow exit">{exitCode !== 0 && t("terminalExit", exitCode)}</span>
        <CopyButton label={t("terminalCopy")} text={() => plainText(stdout) + plainText(stderr)} />
        <button type="button" title={t("terminalSend")} onClick={send}>
          <CornerUpLeft size={14} />
          <span>{t("terminalSend")}</span>
        </button>
      </div>
      <div aria-live="polite">
        {sent && <p class={`notice ${sent === "inserted" ? "" : "danger"}`}>{t(`terminalSent_${sent}`)}</p>}
      </div>
    </>
  );
}

export function EntryView({ entry }: { entry: Entry }): JSX.Element {
  if (entry.stage === "notice") return <p class="entry notice">{t(`terminalRestarted_${entry.reason}`)}</p>;
  const { stage, cwd, script, result, links } = entry;
  return (
    <div class="entry">
      <p class="script">
        {cwd ? <Prompt cwd={cwd} /> : <span class="prompt">$</span>} {visible(clip(script, LONGEST_SCRIPT))}
      </p>
      {result ? (
        <>
          <Output kind="stdout" text={result.stdout} links={links} />
          <Output kind="stderr" text={result.stderr} />
          <Outcome script={script} result={result} />
        </>
      ) : (
        <p class="muted">{t(stage === "waiting" ? "terminalWaiting" : "terminalRunning")}</p>
      )}
    </div>
  );
}
