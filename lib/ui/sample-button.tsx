import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { addSample } from "../browser/client";
import { removeSample } from "../store/forgetting/steps";
import { isSampleStored } from "../store/log";
import { say } from "./speech";
import { t } from "./translate";
import { useLive } from "./use-live";

const SAMPLES = {
  en: () => import("../../assets/sample/en.jsonl?raw"),
  ja: () => import("../../assets/sample/ja.jsonl?raw"),
};

/** Adds the sample week, or removes it when it is there. */
export function SampleButton({ onAdd }: { onAdd?: () => void }): JSX.Element {
  const hasSample = useLive(isSampleStored, []);
  const [isBusy, setBusy] = useState(false);
  async function toggle(): Promise<void> {
    if (isBusy) return;
    setBusy(true);
    try {
      if (hasSample) return await removeSample().then(() => say(t("sampleRemoved")));
      onAdd?.();
      const { default: lines } = await SAMPLES[t("locale") === "ja" ? "ja" : "en"]();
      await addSample(new File([lines], "sample.jsonl"));
      say(t("sampleNotice"));
    } finally {
      setBusy(false);
    }
  }
  return (
    <button type="button" disabled={hasSample === undefined} aria-disabled={isBusy} aria-busy={isBusy} onClick={toggle}>
      {t(hasSample ? "sampleRemove" : "sampleAdd")}
    </button>
  );
}
