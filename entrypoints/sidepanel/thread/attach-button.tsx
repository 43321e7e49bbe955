import { Paperclip } from "lucide-preact";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { wakeBackground } from "@/lib/browser/messages";
import { keepFile, LARGEST_FILE_MB } from "@/lib/store/intake/keep";
import { reasonText } from "@/lib/ui/fault-text";
import { t } from "@/lib/ui/translate";
import { tell } from "../corrections/undo-toast";

async function attachAll(files: File[], thread: string): Promise<void> {
  const stop = new AbortController();
  const [kept, faults]: [string[], string[]] = [[], []];
  for (const [index, file] of files.entries()) {
    if (stop.signal.aborted) break;
    // A file is stored in one step, so only those after it can be cancelled.
    const cancel = index < files.length - 1 ? () => stop.abort() : undefined;
    tell({ text: t("attaching", index + 1, files.length), cancel });
    if (file.size > LARGEST_FILE_MB * 1e6) faults.push(t("attachTooLarge", file.name, LARGEST_FILE_MB));
    else
      await keepFile(file, thread).then(
        () => kept.push(file.name),
        (error: unknown) => faults.push(t("attachFailed", file.name, reasonText(error))),
      );
  }
  tell({ text: [t("attached", kept.length, files.length), ...faults.slice(0, 1)].join(" ") });
  await wakeBackground();
}

export function AttachButton({ thread }: { thread: string }): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  async function attach({ currentTarget: input }: { currentTarget: HTMLInputElement }): Promise<void> {
    const files = [...(input.files ?? [])];
    input.value = "";
    if (files.length) await attachAll(files, thread);
  }
  return (
    <>
      <input ref={picker} type="file" multiple hidden onChange={attach} />
      <button type="button" aria-label={t("attach")} title={t("attach")} onClick={() => picker.current?.click()}>
        <Paperclip size={14} />
      </button>
    </>
  );
}
