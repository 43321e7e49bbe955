import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { wakeBackground } from "@/lib/browser/messages";
import { builtInAvailability } from "@/lib/models/language/built-in";
import { baseAddress } from "@/lib/models/language/connect";
import { DAILY_TOKENS, keyFor, type Setup, turnOn } from "@/lib/threads/reading/setup";
import { t } from "@/lib/ui/translate";
import { useLive } from "@/lib/ui/use-live";
import { CrystalSwitch } from "./crystal-switch";
import { Disclosure } from "./disclosure";
import { OLLAMA, PROVIDERS, providerOf } from "./providers";
import type { Trial } from "./use-trial";

function Field({ label, ...input }: { label: string } & JSX.IntrinsicElements["input"]): JSX.Element {
  return (
    <label>
      {label}
      <input dir="ltr" autocomplete="off" spellcheck={false} {...input} />
    </label>
  );
}

export function SetupForm({ setup, trial, close }: { setup?: Setup; trial: Trial; close(): void }): JSX.Element {
  const [provider, setProvider] = useState(setup ? providerOf(setup.connection) : OLLAMA);
  const [fields, setFields] = useState({
    address: setup?.connection.address ?? provider.address,
    model: setup?.connection.model ?? "",
    key: "",
  });
  const [dailyTokens, setDailyTokens] = useState(String(setup?.dailyTokens ?? DAILY_TOKENS.usual));
  const [writesCrystals, setWritesCrystals] = useState(setup?.writesCrystals ?? true);
  const [hasBuiltIn, setHasBuiltIn] = useState(provider.api === "chrome");
  const first = useRef<HTMLSelectElement>(null);
  useEffect(() => {
    first.current?.focus();
    void builtInAvailability().then((availability) => availability !== "unavailable" && setHasBuiltIn(true));
  }, []);
  const connection = { api: provider.api, address: baseAddress(fields.address) ?? "", model: fields.model.trim() };
  const saved = useLive(
    async () => ({ address: connection.address, key: await keyFor(connection) }),
    [connection.address],
  );
  // The last address's key is still at hand for a moment after the address changes.
  const savedKey = saved?.address === connection.address ? saved.key : undefined;

  function change(changed: Partial<typeof fields>): void {
    trial.reset();
    setFields((was) => ({ ...was, ...changed }));
  }

  function choose(name: string): void {
    const chosen = PROVIDERS.find((one) => one.name === name) ?? provider;
    setProvider(chosen);
    change({ address: chosen.address, model: "", key: "" });
  }

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const key = fields.key.trim() || savedKey || "";
    const isOnlyTest = event.submitter?.getAttribute("name") === "test";
    if (!(await trial.run(connection, key)) || isOnlyTest) return;
    await turnOn(connection, Number(dailyTokens), key, writesCrystals);
    close();
    await wakeBackground();
  }

  return (
    <form class="stack model-form" onSubmit={submit}>
      <label>
        {t("lmProvider")}
        <select ref={first} value={provider.name} onChange={({ currentTarget }) => choose(currentTarget.value)}>
          {PROVIDERS.filter(({ api }) => api !== "chrome" || hasBuiltIn).map(({ name }) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      </label>
      {provider.api !== "chrome" && (
        <>
          {!provider.isHosted && (
            <Field
              label={t("lmAddress")}
              required
              placeholder="https://…/v1"
              value={fields.address}
              onInput={({ currentTarget }) => change({ address: currentTarget.value, key: "" })}
            />
          )}
          <Field
            label={t("lmModel")}
            required={provider.example !== undefined}
            placeholder={provider.example}
            value={fields.model}
            onInput={({ currentTarget }) => change({ model: currentTarget.value })}
          />
          <Field
            label={t("lmKey")}
            type="password"
            required={provider.isHosted && !savedKey}
            placeholder={savedKey ? t("lmKeySaved") : provider.isHosted ? "" : t("lmKeyOptional")}
            value={fields.key}
            onInput={({ currentTarget }) => change({ key: currentTarget.value })}
          />
        </>
      )}
      <Field
        label={t("lmBudget")}
        type="number"
        required
        min={DAILY_TOKENS.least}
        value={dailyTokens}
        onInput={({ currentTarget }) => {
          trial.reset();
          setDailyTokens(currentTarget.value);
        }}
      />
      <CrystalSwitch api={provider.api} isOn={writesCrystals} onChange={setWritesCrystals} />
      <Disclosure api={provider.api} address={fields.address} writesCrystals={writesCrystals} />
      <div class="row wrap">
        {/* First, so that Enter in a field tests, and only a press of the other button starts the sending. */}
        <button type="submit" name="test">
          {t("lmTest")}
        </button>
        <button type="submit" class="primary">
          {t(setup?.isOn ? "lmSave" : "lmTurnOn")}
        </button>
        <button
          type="button"
          class="quiet"
          onClick={() => {
            trial.reset();
            close();
          }}
        >
          {t("cancel")}
        </button>
      </div>
    </form>
  );
}
