import { t } from "@/lib/ui/translate";

const UNITS = ["KiB", "MiB", "GiB", "TiB"];

export function fileSize(bytes: number): string {
  const power = Math.min(UNITS.length, Math.floor(Math.log2(bytes) / 10));
  if (power < 1) return t("filesBytes", bytes);
  return `${(bytes / 1024 ** power).toLocaleString(t("locale"), { maximumFractionDigits: 1 })} ${UNITS[power - 1]}`;
}
