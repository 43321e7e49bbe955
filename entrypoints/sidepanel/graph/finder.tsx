import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "@/lib/ui/translate";
import { useLive } from "@/lib/ui/use-live";
import { FindList } from "../corrections/find-list";
import { Modal } from "../corrections/modal";
import { findByTitle } from "./data/find";

/** Chooses a thread or a crystal by its title. `close` gets its id, once the dialog has given the focus back. */
export function Finder({ close }: { close(chosen?: string): void }): JSX.Element {
  const [query, setQuery] = useState("");
  const [chosen, choose] = useState<string>();
  const found = useLive(async () => ({ query, nodes: await findByTitle(query) }), [query]);

  return (
    <Modal title={t("graphFind")} close={() => close(chosen)}>
      <FindList label={t("graphFindWords")} query={query} change={setQuery} isCurrent={found?.query === query}>
        {found?.nodes.map(({ id, kind, label }) => (
          <button key={id} type="submit" data-found="true" onClick={() => choose(id)}>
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
      </FindList>
      <button type="submit">{t("cancel")}</button>
    </Modal>
  );
}
