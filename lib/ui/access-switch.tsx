import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { tellTabsOfSettings } from "../browser/tabs";
import { grant, grantGlobally, ScopeLevel } from "../store/access";
import { type Access, accessAt, idsOfThread, namesOfChat } from "../vfs/access";
import type { Place } from "../vfs/scope";
import { t } from "./translate";
import "./access-switch.css";

/** Turning access on starts at the narrowest scope. */
const FIRST_LEVEL = "chat";

type Owner = Access["from"];

async function save(owner: Owner, place: Place, level?: ScopeLevel): Promise<void> {
  if (owner === "global") await grantGlobally(level ?? "none");
  else if (owner === "thread") await grant("threads", await idsOfThread(place.thread), level);
  else await grant("chats", await namesOfChat(place), level);
  await tellTabsOfSettings();
}

/** What `AccessSwitch` shows, for `useLive`. */
export const accessOf = (owner: Owner, place: Place): Promise<Access> =>
  accessAt({ chat: place, thread: { thread: place.thread }, global: {} }[owner]);

/** Sets how much models may read in one chat, in one thread, or everywhere, and says where the setting comes from. */
export function AccessSwitch({ owner, place, access }: { owner: Owner; place: Place; access: Access }): JSX.Element {
  const { from } = access;
  const [unsaved, setUnsaved] = useState(0);
  // Shown until the store has it, or the box would spring back under the user's hand.
  const [asked, setAsked] = useState<ScopeLevel>();
  const level = asked ?? access.level;
  useEffect(() => {
    if (!unsaved && asked === access.level) setAsked(undefined);
  }, [unsaved, asked, access.level]);
  async function change(chosen?: ScopeLevel): Promise<void> {
    setUnsaved((count) => count + 1);
    setAsked(chosen);
    try {
      await save(owner, place, chosen);
    } catch (error) {
      setAsked(undefined);
      throw error;
    } finally {
      setUnsaved((count) => count - 1);
    }
  }
  return (
    <fieldset class="stack access" aria-label={t("access")} aria-busy={unsaved > 0}>
      <div class="row">
        <label class="grow">
          <input
            type="checkbox"
            checked={level !== "none"}
            onChange={({ currentTarget: { checked } }) => change(checked ? FIRST_LEVEL : "none")}
          />
          {t("accessOn")}
        </label>
        {level !== "none" && (
          <select
            aria-label={t("accessScope")}
            value={level}
            onChange={({ currentTarget: { value } }) => change(ScopeLevel.parse(value))}
          >
            {ScopeLevel.options.slice(1).map((one) => (
              <option key={one} value={one}>
                {t(`scope_${one}`)}
              </option>
            ))}
          </select>
        )}
      </div>
      {owner !== "global" && (
        <p class="small muted">
          {t(from === owner ? `accessOwn_${owner}` : from === "thread" ? "accessFrom_thread" : "accessFrom_global")}{" "}
          {from === owner && (
            <button type="button" class="inline" onClick={() => change()}>
              {t("accessInherit")}
            </button>
          )}
        </p>
      )}
    </fieldset>
  );
}
