import { browser } from "wxt/browser";
import type access from "../../assets/locales/en/access.json";
import type ask from "../../assets/locales/en/ask.json";
import type compaction from "../../assets/locales/en/compaction.json";
import type core from "../../assets/locales/en/core.json";
import type corrections from "../../assets/locales/en/corrections.json";
import type crystals from "../../assets/locales/en/crystals.json";
import type data from "../../assets/locales/en/data.json";
import type embeddings from "../../assets/locales/en/embeddings.json";
import type faults from "../../assets/locales/en/faults.json";
import type files from "../../assets/locales/en/files.json";
import type firefox from "../../assets/locales/en/firefox.json";
import type graph from "../../assets/locales/en/graph.json";
import type imports from "../../assets/locales/en/imports.json";
import type languageModel from "../../assets/locales/en/language-model.json";
import type link from "../../assets/locales/en/link.json";
import type search from "../../assets/locales/en/search.json";
import type terminal from "../../assets/locales/en/terminal.json";
import type wholeChat from "../../assets/locales/en/whole-chat.json";

export type MessageName = keyof (typeof core &
  typeof corrections &
  typeof compaction &
  typeof embeddings &
  typeof languageModel &
  typeof link &
  typeof crystals &
  typeof data &
  typeof graph &
  typeof search &
  typeof access &
  typeof ask &
  typeof faults &
  typeof files &
  typeof firefox &
  typeof imports &
  typeof wholeChat &
  typeof terminal);

/** A text of the interface in the browser's language. `$1` and `$2` in it are the values. */
export const t = (name: MessageName, ...values: (string | number)[]): string =>
  browser.i18n.getMessage(
    name as Parameters<typeof browser.i18n.getMessage>[0],
    values.map((value) => (typeof value === "number" ? value.toLocaleString(t("locale")) : value)),
  );

/** For an outermost element. The browser's `@@bidi_dir` would turn English round where Arabic falls back to it. */
export const ownLanguage = (): { lang: string; dir: "ltr" | "rtl" } => ({
  lang: t("locale"),
  dir: t("direction") === "rtl" ? "rtl" : "ltr",
});
