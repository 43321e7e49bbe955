import { browser } from "wxt/browser";
import type english from "../../assets/locales/en.json";

export type MessageName = keyof typeof english;

/** A text of the interface in the browser's language. `$1` and `$2` in it are the values. */
export const t = (name: MessageName, ...values: (string | number)[]): string =>
  browser.i18n.getMessage(
    name as Parameters<typeof browser.i18n.getMessage>[0],
    values.map((value) => (typeof value === "number" ? value.toLocaleString(t("locale")) : value)),
  );
