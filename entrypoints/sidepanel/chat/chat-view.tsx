import { ArrowDown } from "lucide-preact";
import { Fragment, type JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Conversation } from "@/lib/events/conversation";
import type { Container, LoggedEvent } from "@/lib/events/event";
import { sourceName } from "@/lib/sites/registry";
import type { Boundary } from "@/lib/store/boundaries";
import { db } from "@/lib/store/database";
import { conversationOf, findContainer } from "@/lib/store/log";
import type { Evidence } from "@/lib/store/statements";
import { coveredCount } from "@/lib/threads/compaction/boundary";
import { threadWith } from "@/lib/threads/lookup";
import { Markdown } from "@/lib/ui/markdown";
import { t } from "@/lib/ui/translate";
import { useLive } from "@/lib/ui/use-live";
import { BoundaryLine, CoveredEdge, SummaryButton } from "./compaction-marks";
import { EventPlace } from "../corrections/event-place";
import { EventKind } from "../event-kind";
import { EventTime } from "../event-time";
import { ForgetChat } from "./forget-chat";
import { LinksOut, OpenOnSite } from "../links-out";
import { PartialChat } from "./partial-chat";
import { QuestionIndex } from "./question-index";
import { openedFrom, threadLink } from "../route";
import { SummaryDialog } from "./summary-dialog";
import { useChatWindow } from "./use-chat-window";
import { Versions, type VersionsProps } from "./versions";
import { Missing, ViewHeader } from "../view-header";
import "./style.css";

interface MessageProps extends VersionsProps {
  container: Container;
  /** On the branch, from 0. */
  place: number;
  isOpenedAt: boolean;
  isCovered: boolean;
}

function Message(props: MessageProps): JSX.Element {
  const { event, versions, place, isOpenedAt, isCovered } = props;
  return (
    <>
      {event.parent === "gap" && <p class="gap small muted">{t("gap")}</p>}
      <article class={`message ${event.actor}`} data-place={place} tabIndex={-1} aria-current={isOpenedAt}>
        <header class="row small muted">
          <EventKind event={event} />
          <EventTime event={event} />
          {versions.length > 1 && <Versions {...props} />}
          <LinksOut {...props} />
        </header>
        <Markdown text={event.text} />
        {isCovered && <CoveredEdge text={event.text} />}
        <EventPlace event={event} />
      </article>
    </>
  );
}

interface MessagesProps {
  container: Container;
  conversation: Conversation;
  boundary?: Boundary;
  openedAt?: LoggedEvent;
}

function Messages({ container, conversation, boundary, openedAt }: MessagesProps): JSX.Element {
  const [chosen, choose] = useState<number>();
  const [isSummaryOpen, setSummaryOpen] = useState(false);
  const current = useMemo(() => conversation.branch(), [conversation]);
  const through = conversation.get(chosen) ?? openedAt;
  const branch = useMemo(
    () => (through && !current.includes(through) ? conversation.branch(through) : current),
    [current, through],
  );
  const covered = useMemo(() => coveredCount(branch, boundary), [branch, boundary]);
  const cutOff = branch[covered - 1];
  const { list, start, end, inView, showEarlier, showMore, jump } = useChatWindow(branch, covered, openedAt);
  const openSummary = (): void => setSummaryOpen(true);
  return (
    <div class="chat">
      <div ref={list} class="stack">
        {start > 0 && (
          <button type="button" onClick={showEarlier}>
            {t("showEarlier")}
          </button>
        )}
        {branch.slice(start, end).map((event, index) => (
          <Fragment key={conversation.parent(event)?.key ?? "first"}>
            <Message
              event={event}
              container={container}
              versions={conversation.versions(event)}
              place={start + index}
              isOpenedAt={event === openedAt}
              isCovered={start + index < covered}
              choose={({ key }) => choose(key)}
            />
            {event === cutOff && <BoundaryLine cutOff={event} place={covered} openSummary={openSummary} />}
          </Fragment>
        ))}
        {end < branch.length && (
          <button type="button" onClick={showMore}>
            {t("showMore")}
          </button>
        )}
      </div>
      {container.isChat && <QuestionIndex branch={branch} covered={covered} reading={inView?.first} jump={jump} />}
      <div class="row floating">
        {inView && inView.last < covered && <SummaryButton openSummary={openSummary} />}
        {inView && inView.last < branch.length - 1 && (
          <button type="button" onClick={() => jump(branch.length - 1)}>
            <ArrowDown size={14} />
            {t("jumpToLatest")}
          </button>
        )}
      </div>
      {isSummaryOpen && cutOff && (
        <SummaryDialog
          container={container}
          cutOff={cutOff}
          isCurrent={cutOff === current[coveredCount(current, boundary) - 1]}
          onClose={() => setSummaryOpen(false)}
        />
      )}
    </div>
  );
}

/** A crystal's source leads back to the crystal, and any other chat to its thread. */
function wayBack(thread: string | undefined): string {
  const from = openedFrom();
  return from?.view === "crystal" ? from.link : thread ? threadLink(thread) : "#threads";
}

export function ChatView({ source, container: chat, id }: Evidence): JSX.Element | null {
  const found = useLive(async () => {
    const container = await findContainer(source, chat);
    if (!container) return null;
    const conversation = await conversationOf(container);
    const openedAt = conversation.order.find((event) => event.id === id || event.aliases.includes(id));
    const boundary = await db.boundaries.get(container.key);
    return { container, conversation, boundary, openedAt, thread: await threadWith(openedAt?.key) };
  }, [source, chat, id]);
  if (found === undefined) return null;
  if (found === null) return <Missing />;
  const { container, conversation, boundary, openedAt, thread } = found;
  return (
    <>
      <ViewHeader title={container.title ?? sourceName(source)} back={wayBack(thread?.id)}>
        <OpenOnSite url={container.url} source={source} />
        {!container.isSample && <ForgetChat container={container} />}
      </ViewHeader>
      <PartialChat container={container} isPartial={conversation.isPartial()} />
      <Messages container={container} conversation={conversation} boundary={boundary} openedAt={openedAt} />
    </>
  );
}
