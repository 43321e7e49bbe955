import { Check, Lock, LockOpen, Merge, Pencil, RotateCcw, Split, Trash2 } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { LONGEST_NAME } from "@/lib/store/corrections";
import type { Thread } from "@/lib/store/rows";
import { mergeThreads, renameThread, setFinished, setPrivate } from "@/lib/threads/corrections/correct-thread";
import type { ThreadLog } from "@/lib/threads/thread-log";
import { t } from "@/lib/ui/translate";
import { ForgetDialog } from "../data/forget-dialog";
import { wayBack } from "../route";
import { ViewHeader } from "../view-header";
import { InlineEdit } from "./inline-edit";
import { Menu, MenuItem } from "./menu";
import { SplitDialog } from "./split";
import { ThreadPicker } from "./thread-picker";
import { ThreadTags } from "./thread-tags";
import { announce } from "./undo-toast";

/** A thread's title and marks, with the menu that corrects it. */
export function ThreadHeader({
  thread,
  log,
  children,
}: {
  thread: Thread;
  log: ThreadLog;
  children: ComponentChildren;
}): JSX.Element {
  const { id, title, isPrivate, isFinished } = thread;
  const [open, setOpen] = useState<"rename" | "merge" | "split" | "forget">();
  const close = (): void => setOpen(undefined);
  return (
    <>
      {open === "rename" ? (
        <header class="row view-header renaming">
          <h1 class="unseen">{title}</h1>
          <InlineEdit
            label={t("threadTitle")}
            text={title}
            longest={LONGEST_NAME}
            placeholder={t("threadTitleEmpty")}
            save={(text) => announce(t("didRename"), renameThread(id, text))}
            close={close}
          />
        </header>
      ) : (
        <ViewHeader title={title} back={wayBack(["search", "ask", "graph", "pastes"], "#threads")}>
          {children}
          <Menu label={t("threadMenu")}>
            <MenuItem icon={Pencil} label={t("rename")} act={() => setOpen("rename")} />
            <MenuItem icon={Merge} label={t("merge")} act={() => setOpen("merge")} />
            {log.containers.size > 1 && <MenuItem icon={Split} label={t("split")} act={() => setOpen("split")} />}
            <MenuItem
              icon={isFinished ? RotateCcw : Check}
              label={t(isFinished ? "reopen" : "finish")}
              act={() => announce(t(isFinished ? "didReopen" : "didFinish"), setFinished(id, !isFinished))}
            />
            <MenuItem
              icon={isPrivate ? LockOpen : Lock}
              label={t(isPrivate ? "unmarkPrivate" : "makePrivate")}
              act={() => announce(t(isPrivate ? "didUnmarkPrivate" : "didMakePrivate"), setPrivate(id, !isPrivate))}
            />
            {!thread.isSample && <MenuItem icon={Trash2} label={t("forgetMenu")} act={() => setOpen("forget")} />}
          </Menu>
        </ViewHeader>
      )}
      {(isPrivate || isFinished) && (
        <p class="marks small muted">
          <ThreadTags thread={thread} /> {t(isPrivate ? "privateHint" : "finishedHint")}
        </p>
      )}
      {open === "merge" && (
        <ThreadPicker
          title={t("mergeTitle")}
          from={thread}
          caution={isPrivate ? t("mergePrivateHint") : undefined}
          pick={(target) => announce(t("didMerge", target.title), mergeThreads(id, target.id))}
          close={close}
        />
      )}
      {open === "forget" && (
        <ForgetDialog
          target={{ kind: "thread", thread: id }}
          onBegun={() => location.assign("#threads")}
          close={close}
        />
      )}
      {open === "split" && <SplitDialog log={log} close={close} />}
    </>
  );
}
