import english from "@/assets/locales/en/imports.json" with { type: "json" };
import type { Place } from "@/lib/threads/import/report";
import { t } from "@/lib/ui/translate";

const PLACES = ["line", "item", "row", "conversation"] as const;

/** A report names formats and places in English, for scripts. This finds the same name in the user's language. */
function translated(group: "importAt" | "importFormat", text: string): string | undefined {
  const names = Object.keys(english) as (keyof typeof english)[];
  const name = names.find((one) => one.startsWith(`${group}_`) && english[one] === text);
  return name && t(name);
}

export const formatText = (format: string): string => translated("importFormat", format) ?? format;

export const percent = (share: number): string => share.toLocaleString(t("locale"), { style: "percent" });

/** The first of `count` things. */
export function someOf(shown: string[], count: number): string {
  const list = new Intl.ListFormat(t("locale"), { style: "narrow" }).format(shown);
  return count > shown.length ? t("importAndMore", list, count - shown.length) : list;
}

/** A path without the archive or folder that heads the report. */
export const within = (name: string, path: string): string =>
  path.startsWith(`${name}/`) ? path.slice(name.length + 1) : path;

export function placeText(name: string, { where, file }: Place): string {
  const [, word, number = ""] = /^(\w+) (\d+)$/.exec(where) ?? [];
  const kind = PLACES.find((one) => one === word);
  const rows = /^([\d,]+) rows$/.exec(where)?.[1];
  const counted = kind ? t(`importAt_${kind}`, number) : rows && t("importAt_rows", rows);
  const place = counted ?? translated("importAt", where) ?? where;
  return file ? `${within(name, file)} (${place})` : place;
}
