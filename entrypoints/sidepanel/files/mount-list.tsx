import { Folder, FolderSymlink } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { MountState } from "@/lib/browser/files/read-path";
import { freeCopies } from "@/lib/store/mount-copies";
import { MNT, type Mount, removeMount } from "@/lib/store/mounts";
import { t } from "@/lib/ui/translate";
import { CancelOr, Modal } from "../corrections/modal";
import { fileLink } from "../route";
import { type Copying, useCopies } from "./copying";
import { MountButton } from "./mount-button";
import { MountTrouble } from "./mount-trouble";

function Unmount({ id, name, kind }: Mount): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  async function unmount(): Promise<void> {
    await removeMount(id);
    await freeCopies();
  }
  return (
    <>
      <button type="button" aria-label={t("unmountNamed", name)} onClick={() => setAsking(true)}>
        {t("unmount")}
      </button>
      {isAsking && (
        <Modal title={t("unmountTitle", name)} close={() => setAsking(false)}>
          <p>{t(`unmountText_${kind}`)}</p>
          <CancelOr kind="destructive" confirm={unmount}>
            {t("unmount")}
          </CancelOr>
        </Modal>
      )}
    </>
  );
}

function MountCard({ mount, status }: MountState): JSX.Element {
  const Icon = mount.kind === "link" ? FolderSymlink : Folder;
  return (
    <li class="card stack">
      <div class="row">
        <Icon size={18} />
        <div class="grow">
          <a href={fileLink(`${MNT}/${mount.name}`)}>{mount.name}</a>
          <p class="small muted">
            {`${t(`mountKind_${mount.kind}`)} · ${t(mount.isWritable ? "mountWritable" : "mountReadOnly")}`}
          </p>
        </div>
        <Unmount {...mount} />
      </div>
      <MountTrouble mount={mount} status={status} />
    </li>
  );
}

function CopyCard({ name, done, total, failure, end }: Copying): JSX.Element {
  return (
    <li class="card stack">
      <div class="row">
        <div class="grow">
          <b>{name}</b>
          {!failure && <p class="small muted">{total ? t("mountCopying", done, total) : t("mountCounting")}</p>}
        </div>
        <button type="button" onClick={end}>
          {t(failure ? "close" : "cancel")}
        </button>
      </div>
      {failure ? (
        <p class="notice danger" role="alert">
          {failure}
        </p>
      ) : (
        <progress {...(total && { value: done, max: total })} aria-label={name} />
      )}
    </li>
  );
}

/** What `/mnt` shows. */
export function MountList({ mounts }: { mounts: MountState[] }): JSX.Element {
  const copies = useCopies();
  useEffect(() => void freeCopies(), []);
  const isEmpty = !mounts.length && !copies.length;
  return (
    <>
      {!isEmpty && (
        <ul class="stack mounts">
          {mounts.map((state) => (
            <MountCard key={state.mount.id} {...state} />
          ))}
          {copies.map((copying) => (
            <CopyCard key={copying} {...copying} />
          ))}
        </ul>
      )}
      <div class={isEmpty ? "stack empty" : "stack"}>
        {isEmpty && <h2>{t("mountNone")}</h2>}
        <p class="muted">{t("mountIntro")}</p>
        <div>
          <MountButton />
        </div>
      </div>
    </>
  );
}
