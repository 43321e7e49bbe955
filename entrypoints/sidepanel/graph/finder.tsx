import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "@/lib/ui/translate";
import { useLive } from "@/lib/ui/use-live";
import { Modal } from "../corrections/modal";
import { findByTitle } from "./data/find";

/** Chooses a thread or a crystal by its title. `close` gets its id, once the dialog has given the focus back. */
export function Finder({ close }: { close(chosen?: string): void }): JSX.Element {
  const [query, setQuery] = useState("");
  const [chosen, choose] = useState<string>();
  const found = useLive(async () => ({ query, nodes: await findByTitle(query) }), [query]);

  // Enter would otherwise press the first button, which may belong to an earlier query.
  function onKeyDown(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
    if (event.isComposing || (event.key !== "Enter" && event.key !== "ArrowDown")) return;
    event.preventDefault();
    const first = found?.query === query && event.currentTarget.form?.querySelector<HTMLElement>(".choices button");
    if (first) first[event.key === "Enter" ? "click" : "focus"]();
  }

  return (
    <Modal title={t("graphFind")} close={() => close(chosen)}>
      <input
        type="text"
        aria-label={t("graphFindWords")}
        placeholder={t("graphFindWords")}
        value={query}
        onInput={({ currentTarget }) => setQuery(currentTarget.value)}
        onKeyDown={onKeyDown}
      />
      <div class="choices">
        {found?.nodes.map(({ id, kind, label }) => (
          <button key={id} type="submit" onClick={() => choose(id)}>
            <span class="grow clamp" dir="auto">
              {label}
            </span>
            <span class="tag">{t(`graphKind_${kind}`)}</span>
          </button>
        ))}
        {found?.nodes.length === 0 && (
          <p class="muted" role="status">
            {t("graphNotFound")}
          </p>
        )}
      </div>
      <button type="submit">{t("cancel")}</button>
    </Modal>
  );
}
