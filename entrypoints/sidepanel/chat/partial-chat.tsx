import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Browser, browser } from "wxt/browser";
import type { Container } from "@/lib/events/event";
import { CHAT_SITES, matchesOf, sourceName } from "@/lib/sites/registry";
import { hasEndpoint } from "@/lib/sites/whole/fetch-chat";
import { t } from "@/lib/ui/translate";
import { WholeChat } from "@/lib/ui/whole-chat";

/** A tab that is at this chat's address, for as long as one is wanted. */
function useTabOf({ source, id }: Container, isWanted: boolean): number | undefined {
  const [tab, setTab] = useState<number>();
  useEffect(() => {
    const site = CHAT_SITES.find((candidate) => candidate.id === source);
    if (!site || !isWanted) return;
    const isAtChat = ({ url }: Browser.tabs.Tab): boolean => {
      const route = url ? site.route(new URL(url)) : undefined;
      return route?.kind === "chat" && route.id === id;
    };
    const look = async (): Promise<void> => {
      const open = (await browser.tabs.query({ url: matchesOf([site]), discarded: false })).filter(isAtChat);
      // A frozen tab answers only when it thaws.
      setTab((open.find(({ active }) => active) ?? open.find(({ frozen }) => !frozen))?.id);
    };
    const changes = [browser.tabs.onUpdated, browser.tabs.onRemoved];
    for (const change of changes) change.addListener(look);
    void look();
    return () => {
      for (const change of changes) change.removeListener(look);
    };
  }, [source, id, isWanted]);
  return tab;
}

export function PartialChat({ container, isPartial }: { container: Container; isPartial: boolean }): JSX.Element {
  const { source, id, url } = container;
  const isOffered = hasEndpoint(source) && url !== undefined && !id.startsWith("share/");
  const tab = useTabOf(container, isOffered && isPartial);
  return (
    <>
      {isPartial && <p class="notice">{t("partialNotice", sourceName(source))}</p>}
      {isOffered && <WholeChat key={container.key} source={source} chat={id} tab={tab} isPartial={isPartial} />}
    </>
  );
}
