import { visible } from "@/lib/browser/terminal/paint";
import { sourceName } from "@/lib/sites/registry";
import type { Tab } from "@/lib/store/terminal-tabs";
import { t } from "@/lib/ui/translate";
import { AllRecords } from "@/lib/vfs/all-records";

/** The title of the chat or thread that a scope is bound to. There is none if it is gone, or for the other scopes. */
export async function placeTitle({ level, chat = "", thread = "" }: Tab["scope"]): Promise<string | undefined> {
  const records = new AllRecords();
  const container = level === "chat" ? await records.container(chat) : undefined;
  const title = level === "thread" ? (await records.thread(thread))?.title : container?.title;
  return title ? visible(title) : container && sourceName(container.source);
}

export const isBound = (level: Tab["scope"]["level"]): boolean => level === "chat" || level === "thread";

export async function scopeTitle(scope: Tab["scope"]): Promise<string> {
  return isBound(scope.level) ? ((await placeTitle(scope)) ?? t("terminalPlaceGone")) : t(`scope_${scope.level}`);
}
