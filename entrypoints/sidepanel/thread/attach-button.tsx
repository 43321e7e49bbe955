import { Paperclip } from "lucide-preact";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { wakeBackground } from "@/lib/browser/messages";
import { keepFile } from "@/lib/store/keep";
import { t } from "@/lib/ui/translate";

export function AttachButton({ thread }: { thread: string }): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  async function attach({ currentTarget: input }: { currentTarget: HTMLInputElement }): Promise<void> {
    const files = [...(input.files ?? [])];
    input.value = "";
    const faults: unknown[] = [];
    for (const file of files) await keepFile(file, thread).catch((error: unknown) => faults.push(error));
    await wakeBackground();
    if (faults.length) throw faults[0];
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
