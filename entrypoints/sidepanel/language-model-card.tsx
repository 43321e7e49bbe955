import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { wakeBackground } from "@/lib/browser/messages";
import { discardModelWork } from "@/lib/crystals/model/discard";
import { keyFor, readSetup, removeKey, setWritesCrystals, turnOff } from "@/lib/threads/reading/setup";
import { droppedIn, readStatus } from "@/lib/threads/reading/status";
import { t } from "@/lib/ui/translate";
import { useLive } from "@/lib/ui/use-live";
import { CrystalSwitch } from "./language-model/crystal-switch";
import { Progress } from "./language-model/progress";
import { SetupForm } from "./language-model/setup-form";
import { Trouble } from "./language-model/trouble";
import { useTrial } from "./language-model/use-trial";
import "./language-model/style.css";

export function LanguageModelCard(): JSX.Element | null {
  const stored = useLive(async () => {
    const setup = await readSetup();
    return { setup, status: await readStatus(), hasKey: Boolean(setup && (await keyFor(setup.connection))) };
  }, []);
  /** Undefined until the form is first opened. */
  const [isEditing, setIsEditing] = useState<boolean>();
  const trial = useTrial();
  const opener = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (isEditing === false) opener.current?.focus();
  }, [isEditing]);
  const card = useRef<HTMLElement>(null);
  // The form is about as tall as the panel, and a test's outcome is below it.
  useEffect(() => {
    if (trial.note || trial.error) card.current?.lastElementChild?.scrollIntoView({ block: "nearest" });
  }, [trial.note, trial.error]);
  if (!stored) return null;
  const { setup, status, hasKey } = stored;
  const isOn = setup?.isOn === true;

  /** Each of these buttons goes once it is pressed, so it hands the focus on. */
  const action = (act: () => Promise<void>) => async (): Promise<void> => {
    trial.reset();
    opener.current?.focus();
    await act();
    await wakeBackground();
  };

  return (
    <section ref={card} class="card stack language-model" aria-label={t("lmTitle")}>
      <div class="row">
        <h2 class="grow">{t("lmTitle")}</h2>
        <span class="tag">{t(isOn ? "lmOn" : "lmOff")}</span>
      </div>
      {!isOn && <p class="muted small">{t("lmIntro")}</p>}
      {isOn && !isEditing && <Progress setup={setup} status={status} />}
      {isOn && !isEditing && (
        <CrystalSwitch
          api={setup.connection.api}
          isOn={setup.writesCrystals}
          onChange={(writes) => void setWritesCrystals(writes).then(wakeBackground)}
        />
      )}
      {isEditing ? (
        <SetupForm setup={setup} trial={trial} close={() => setIsEditing(false)} />
      ) : (
        <div class="row wrap">
          <button ref={opener} type="button" onClick={() => setIsEditing(true)}>
            {t(isOn ? "lmChange" : "lmSetUp")}
          </button>
          {isOn && (
            <button type="button" onClick={action(turnOff)}>
              {t("lmTurnOff")}
            </button>
          )}
          {!isOn && hasKey && (
            <button type="button" onClick={action(removeKey)}>
              {t("lmRemoveKey")}
            </button>
          )}
          {!isOn && status.kept + droppedIn(status) + status.passedOver > 0 && (
            <button type="button" class="destructive" onClick={action(discardModelWork)}>
              {t("lmDiscard")}
            </button>
          )}
        </div>
      )}
      <p class="small" role="status">
        {(isEditing || !status.trouble) && trial.note}
      </p>
      {trial.error && <Trouble kind={trial.error.kind} detail={trial.error.detail} />}
    </section>
  );
}
