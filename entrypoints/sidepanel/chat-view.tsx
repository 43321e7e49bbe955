import { ChevronLeft, ChevronRight } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Conversation } from "@/lib/events/conversation";
import type { Container, LoggedEvent } from "@/lib/events/event";
import { sourceName } from "@/lib/sites/registry";
import { conversationOf, findContainer } from "@/lib/store/log";
import type { Evidence } from "@/lib/store/statements";
import { threadWith } from "@/lib/threads/lookup";
import { Markdown } from "@/lib/ui/markdown";
import { t } from "@/lib/ui/translate";
import { useLive } from "@/lib/ui/use-live";
import { EventPlace } from "./corrections/event-place";
import { EventKind } from "./event-kind";
import { EventTime } from "./event-time";
import { ForgetChat } from "./forget-chat";
import { LinksOut, OpenOnSite } from "./links-out";
import { threadLink } from "./route";
import { Missing, ViewHeader } from "./view-header";

/** How many messages are drawn on each side of the one that the chat opens at, and added at a time. */
const PAGE = 40;

interface MessageProps {
  event: LoggedEvent;
  container: Container;
  versions: LoggedEvent[];
  isOpenedAt: boolean;
  choose(event: LoggedEvent): void;
}

function Versions({ event, versions, choose }: MessageProps): JSX.Element {
  const index = versions.indexOf(event);
  const [previous, next] = [versions[index - 1], versions[index + 1]];
  // A disabled button would drop the keyboard's focus at the first and last versions.
  return (
    <span class="row versions">
      <button
        type="button"
        class="quiet"
        aria-label={t("previousVersion")}
        aria-disabled={!previous}
        onClick={() => previous && choose(previous)}
      >
        <ChevronLeft size={14} />
      </button>
      <span aria-live="polite">{`${index + 1} / ${versions.length}`}</span>
      <button
        type="button"
        class="quiet"
        aria-label={t("nextVersion")}
        aria-disabled={!next}
        onClick={() => next && choose(next)}
      >
        <ChevronRight size={14} />
      </button>
    </span>
  );
}

function Message(props: MessageProps): JSX.Element {
  const { event, versions, isOpenedAt } = props;
  const article = useRef<HTMLElement>(null);
  useEffect(() => {
    if (isOpenedAt) article.current?.scrollIntoView({ block: "start" });
  }, []);
  return (
    <>
      {event.parent === "gap" && <p class="gap small muted">{t("gap")}</p>}
      <article ref={article} class={`message ${event.actor}`} aria-current={isOpenedAt}>
        <header class="row small muted">
          <EventKind event={event} />
          <EventTime event={event} />
          {versions.length > 1 && <Versions {...props} />}
          <LinksOut {...props} />
        </header>
        <Markdown text={event.text} />
        <EventPlace event={event} />
      </article>
    </>
  );
}

function Messages({
  container,
  conversation,
  openedAt,
}: {
  container: Container;
  conversation: Conversation;
  openedAt?: LoggedEvent;
}): JSX.Element {
  const [chosen, choose] = useState<number>();
  const [reach, setReach] = useState({ before: PAGE, after: PAGE });
  const inView = conversation.branch();
  const through = conversation.get(chosen) ?? openedAt;
  const branch = through && !inView.includes(through) ? conversation.branch(through) : inView;
  const centre = Math.min(
    Math.max(0, openedAt ? conversation.branch(openedAt).indexOf(openedAt) : 0),
    branch.length - 1,
  );
  const [start, end] = [Math.max(0, centre - reach.before), centre + reach.after];
  return (
    <div class="stack">
      {start > 0 && (
        <button type="button" onClick={() => setReach({ ...reach, before: reach.before + PAGE })}>
          {t("showEarlier")}
        </button>
      )}
      {branch.slice(start, end).map((event) => (
        <Message
          key={conversation.parent(event)?.key ?? "first"}
          event={event}
          container={container}
          versions={conversation.versions(event)}
          isOpenedAt={event === openedAt}
          choose={({ key }) => choose(key)}
        />
      ))}
      {end < branch.length && (
        <button type="button" onClick={() => setReach({ ...reach, after: reach.after + PAGE })}>
          {t("showMore")}
        </button>
      )}
    </div>
  );
}

export function ChatView({ source, container: chat, id }: Evidence): JSX.Element | null {
  const found = useLive(async () => {
    const container = await findContainer(source, chat);
    if (!container) return null;
    const conversation = await conversationOf(container);
    const openedAt = conversation.order.find((event) => event.id === id || event.aliases.includes(id));
    return { container, conversation, openedAt, thread: await threadWith(openedAt?.key) };
  }, [source, chat, id]);
  if (found === undefined) return null;
  if (found === null) return <Missing />;
  const { container, conversation, openedAt, thread } = found;
  return (
    <>
      <ViewHeader title={container.title ?? sourceName(source)} back={thread ? threadLink(thread.id) : "#threads"}>
        <OpenOnSite url={container.url} source={source} />
        {!container.isSample && <ForgetChat container={container} />}
      </ViewHeader>
      {conversation.isPartial() && <p class="notice">{t("partialNotice", sourceName(source))}</p>}
      <Messages container={container} conversation={conversation} openedAt={openedAt} />
    </>
  );
}
