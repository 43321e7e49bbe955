import { FolderPlus } from "lucide-preact";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { COPY_LIMITS, entriesOfFolder, entriesOfInput } from "@/lib/store/copy-folder";
import { addMount, type Mount } from "@/lib/store/mounts";
import { t } from "@/lib/ui/translate";
import { CancelOr, Modal } from "../corrections/modal";
import { startCopy } from "./copying";
import { fileSize } from "./file-size";
import { canPickFolders, pickFolder } from "./pick-folder";

export function MountButton(): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const [isOpen, setOpen] = useState(false);
  const [kind, setKind] = useState<Mount["kind"]>("copy");
  const [isWritable, setWritable] = useState(false);

  function open(): void {
    setWritable(false);
    setOpen(true);
  }
  async function choose(): Promise<void> {
    if (!canPickFolders()) return input.current?.click();
    // A copy only ever reads the disk.
    const handle = await pickFolder(isWritable && kind === "link");
    if (!handle) return;
    const { name } = handle;
    if (kind === "link") await addMount({ id: crypto.randomUUID(), name, kind, isWritable, handle });
    else await startCopy({ name, isWritable, entries: entriesOfFolder(handle) });
  }
  async function copyChosen({ currentTarget }: { currentTarget: HTMLInputElement }): Promise<void> {
    const files = [...(currentTarget.files ?? [])];
    currentTarget.value = "";
    const name = files[0]?.webkitRelativePath.split("/")[0];
    if (name !== undefined) await startCopy({ name, isWritable, entries: entriesOfInput(files) });
  }
  const option = (value: Mount["kind"], text: string, isDisabled = false): JSX.Element => (
    <label>
      <input type="radio" name="kind" checked={kind === value} disabled={isDisabled} onChange={() => setKind(value)} />
      <span>
        <b>{t(`mountKind_${value}`)}</b> <span class="small muted">{text}</span>
      </span>
    </label>
  );
  return (
    <>
      <button type="button" class="primary" onClick={open}>
        <FolderPlus size={14} />
        {t("mountFolder")}
      </button>
      <input ref={input} type="file" hidden onChange={copyChosen} {...{ webkitdirectory: true }} />
      {isOpen && (
        <Modal title={t("mountFolder")} close={() => setOpen(false)}>
          <div class="stack mount-choices">
            {option("copy", t("mountCopyText", COPY_LIMITS.entries, fileSize(COPY_LIMITS.bytes)))}
            {option("link", t(canPickFolders() ? "mountLinkText" : "mountLinkUnsupported"), !canPickFolders())}
            <label>
              <input type="checkbox" checked={isWritable} onChange={() => setWritable(!isWritable)} />
              <span>
                <b>{t("mountAllowChanges")}</b> <span class="small muted">{t(`mountChanges_${kind}`)}</span>
              </span>
            </label>
          </div>
          <CancelOr kind="primary" confirm={choose}>
            {t("mountChoose")}
          </CancelOr>
        </Modal>
      )}
    </>
  );
}
