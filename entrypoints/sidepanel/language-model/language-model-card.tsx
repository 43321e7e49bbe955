import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { browser } from "wxt/browser";
import { accessTo } from "@/lib/browser/language-model";
import { wakeBackground } from "@/lib/browser/messages";
import { discardModelWork } from "@/lib/crystals/model/discard";
import { keyFor, readSetup, removeKey, type Setup, setWritesCrystals, turnOff } from "@/lib/threads/reading/setup";
import { droppedIn, readStatus } from "@/lib/threads/reading/status";
import { ConfirmButton } from "@/lib/ui/confirm-button";
import { SettingsCard } from "@/lib/ui/settings-card";
import { t } from "@/lib/ui/translate";
import { useLive } from "@/lib/ui/use-live";
import { CrystalSwitch } from "./crystal-switch";
import { Progress } from "./progress";
import { SetupForm } from "./setup-form";
import { Trouble } from "./trouble";
import { useTrial } from "./use-trial";
import "./style.css";

async function disconnect({ connection }: Setup): Promise<void> {
  await turnOff();
  // Chromium refuses to give back a host that Baton also records.
  await browser.permissions.remove(accessTo(connection)).catch(() => undefined);
}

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
  const note = useRef<HTMLParagraphElement>(null);
  // The form is about as tall as the panel, and a test's outcome is below it.
  useEffect(() => {
    if (trial.note || trial.error) note.current?.parentElement?.lastElementChild?.scrollIntoView({ block: "nearest" });
  }, [trial.note, trial.error]);
  if (!stored) return null;
  const { setup, status, hasKey } = stored;
  const isOn = setup?.isOn === true;

  /** Each of these buttons goes once it is pressed, so it hands the focus on. */
  const action = (act: () => Promise<void>) => async (): Promise<void> => {
    trial.reset();
    await act();
    opener.current?.focus();
    await wakeBackground();
  };

  return (
    <SettingsCard title={t("lmTitle")} text={isOn ? undefined : t("lmIntro")} isOn={isOn}>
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
            <button type="button" onClick={action(() => disconnect(setup))}>
              {t("lmTurnOff")}
            </button>
          )}
          {!isOn && hasKey && (
            <ConfirmButton
              label={t("lmRemoveKey")}
              question={t("lmRemoveKeyTitle")}
              consequence={t("lmRemoveKeyText")}
              answer={t("confirmRemove")}
              act={action(removeKey)}
            />
          )}
          {!isOn && status.kept + droppedIn(status) + status.passedOver > 0 && (
            <ConfirmButton
              label={t("lmDiscard")}
              question={t("lmDiscardTitle")}
              consequence={t("lmDiscardText")}
              answer={t("lmDiscardConfirm")}
              act={action(discardModelWork)}
            />
          )}
        </div>
      )}
      <p ref={note} class="small" role="status">
        {(isEditing || !status.trouble) && trial.note}
      </p>
      {trial.error && <Trouble kind={trial.error.kind} detail={trial.error.detail} />}
    </SettingsCard>
  );
}
