import { Pencil, Pin, PinOff, Trash2 } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { LONGEST_EDIT } from "@/lib/store/corrections";
import { STATE_LISTS, type StateList } from "@/lib/store/statements";
import { oneLine } from "@/lib/text/fold";
import { correctStatement, type Shown, type StatementChange } from "@/lib/threads/corrections/correct-statement";
import { LIST_ICONS } from "@/lib/ui/state-view";
import { t } from "@/lib/ui/translate";
import { InlineEdit } from "./inline-edit";
import { Menu, MenuItem } from "./menu";
import { announce } from "./undo-toast";

const nameOf = (list: StateList, { text, isPinned = false }: { text: string; isPinned?: boolean }): string =>
  `${list} ${isPinned} ${oneLine(text)}`;

/** A corrected statement is drawn anew, perhaps in another list. This names the one that the focus is to follow. */
let followed: string | undefined;

/** A statement, drawn as `children`, with the menu that corrects it. */
export function StatementRow({ children, ...shown }: Shown & { children: ComponentChildren }): JSX.Element {
  const { text, isPinned, isEdited } = shown.statement;
  const [row, id] = [useRef<HTMLDivElement>(null), useId()];
  const [isEditing, setEditing] = useState(false);
  useLayoutEffect(() => {
    if (isEditing || followed !== nameOf(shown.list, shown.statement)) return;
    followed = undefined;
    // The user may have gone on to something else while the correction was stored.
    if (!document.activeElement?.closest("[role=menu], dialog, textarea"))
      row.current?.querySelector("button")?.focus();
  });

  function correct(notice: string, change: StatementChange): Promise<unknown> {
    followed = change.isRemoved ? undefined : nameOf(change.list ?? shown.list, { text, isPinned, ...change });
    return announce(notice, correctStatement(shown, change));
  }

  function stopEditing(isSaved: boolean): void {
    if (!isSaved) followed = nameOf(shown.list, shown.statement);
    setEditing(false);
  }

  if (isEditing)
    return (
      <InlineEdit
        label={t("statementText")}
        text={text}
        longest={LONGEST_EDIT}
        save={(edited) => correct(t("didEdit"), { text: edited })}
        close={stopEditing}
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
        <MenuItem icon={Pencil} label={t("edit")} act={() => setEditing(true)} />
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
