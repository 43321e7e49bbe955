import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ScopeLevel } from "@/lib/store/access";
import type { Mount } from "@/lib/store/mounts";
import { toggled } from "@/lib/store/settings";
import type { Tab } from "@/lib/store/terminal-tabs";
import { t } from "@/lib/ui/translate";
import { useLive } from "@/lib/ui/use-live";
import { currentPlace } from "@/lib/vfs/place";
import { Modal } from "../corrections/modal";
import { isBound, placeTitle } from "./scope-title";
import { MountLabel } from "./tab-reach";

/** The widest first. */
async function readScopes(): Promise<{ scope: Tab["scope"]; title?: string; isOffered: boolean }[]> {
  const place = await currentPlace();
  return Promise.all(
    ScopeLevel.options.toReversed().map(async (level) => {
      const scope = isBound(level) ? { level, ...place } : { level };
      const title = await placeTitle(scope);
      return { scope, title, isOffered: !isBound(level) || title !== undefined };
    }),
  );
}

interface Props {
  mounts: Mount[];
  open(scope: Tab["scope"], mounts: Mount[]): unknown;
  close(): void;
}

export function NewTabDialog({ mounts, open, close }: Props): JSX.Element | null {
  const scopes = useLive(readScopes, []);
  const [level, setLevel] = useState<ScopeLevel>("everything");
  const [leftOut, setLeftOut] = useState<string[]>([]);
  if (!scopes) return null;
  const chosen = scopes.find(({ scope, isOffered }) => isOffered && scope.level === level)?.scope;
  const given = mounts.filter(({ id }) => !leftOut.includes(id));
  return (
    <Modal title={t("terminalNewTitle")} close={close}>
      <fieldset>
        <legend class="muted">{t("terminalScope")}</legend>
        {scopes.map(({ scope, title, isOffered }) => (
          <label key={scope.level}>
            <input
              type="radio"
              name="scope"
              checked={scope.level === level}
              disabled={!isOffered}
              onChange={() => setLevel(scope.level)}
            />
            <span>
              {t(`scope_${scope.level}`)}
              {isBound(scope.level) && <small class="clamp muted">{title ?? t("terminalNoPlace")}</small>}
            </span>
          </label>
        ))}
      </fieldset>
      <fieldset>
        <legend class="muted">{t("terminalMounts")}</legend>
        {!mounts.length && <p class="muted small">{t("terminalNoMounts")}</p>}
        {mounts.map((mount) => (
          <label key={mount.id}>
            <input
              type="checkbox"
              checked={given.includes(mount)}
              onChange={({ currentTarget }) => setLeftOut(toggled(leftOut, [mount.id], !currentTarget.checked))}
            />
            <MountLabel mount={mount} />
          </label>
        ))}
      </fieldset>
      <div class="row">
        <button type="button" class="grow" onClick={({ currentTarget }) => currentTarget.closest("dialog")?.close()}>
          {t("cancel")}
        </button>
        <button type="submit" class="grow primary" disabled={!chosen} onClick={() => chosen && open(chosen, given)}>
          {t("terminalOpen")}
        </button>
      </div>
    </Modal>
  );
}
