import { Pencil, Pin, PinOff, Trash2 } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { LONGEST_EDIT } from "@/lib/store/corrections";
import { STATE_LISTS } from "@/lib/store/statements";
import { correctStatement, type Shown, type StatementChange } from "@/lib/threads/corrections/correct-statement";
import { LIST_ICONS } from "@/lib/ui/state-view";
import { t } from "@/lib/ui/translate";
import { InlineEdit } from "./inline-edit";
import { Menu, MenuItem } from "./menu";
import { announce } from "./undo-toast";

/** A statement, drawn as `children`, with the menu that corrects it. */
export function StatementRow({ children, ...shown }: Shown & { children: ComponentChildren }): JSX.Element {
  const { text, isPinned, isEdited } = shown.statement;
  const [row, id] = [useRef<HTMLDivElement>(null), useId()];
  const [editing, setEditing] = useState<"open" | "closed">();
  useLayoutEffect(() => {
    if (editing === "closed") row.current?.querySelector("button")?.focus();
  }, [editing]);
  const correct = (notice: string, change: StatementChange): Promise<unknown> =>
    announce(notice, correctStatement(shown, change));

  if (editing === "open")
    return (
      <InlineEdit
        label={t("statementText")}
        text={text}
        longest={LONGEST_EDIT}
        save={(edited) => correct(t("didEdit"), { text: edited })}
        close={() => setEditing("closed")}
      />
    );
  return (
    <div ref={row} class="row statement">
      {isPinned && <Pin size={12} class="pin" role="img" aria-label={t("pinned")} />}
      <p id={id} class="grow">
        {children}
        {isEdited && <small class="muted"> · {t("edited")}</small>}
      </p>
      <Menu label={t("statementMenu")} about={id}>
        <MenuItem icon={Pencil} label={t("edit")} act={() => setEditing("open")} />
        <MenuItem
          icon={isPinned ? PinOff : Pin}
          label={t(isPinned ? "unpin" : "pin")}
          act={() => correct(t(isPinned ? "didUnpin" : "didPin"), { isPinned: !isPinned })}
        />
        <MenuItem icon={Trash2} label={t("removeStatement")} act={() => correct(t("didRemove"), { isRemoved: true })} />
        <fieldset>
          <legend class="small muted">{t("fileUnder")}</legend>
          {STATE_LISTS.filter((list) => list !== shown.list).map((list) => (
            <MenuItem
              key={list}
              icon={LIST_ICONS[list]}
              label={t(`list_${list}`)}
              act={() => correct(t("didFile", t(`list_${list}`)), { list })}
            />
          ))}
        </fieldset>
      </Menu>
    </div>
  );
}
