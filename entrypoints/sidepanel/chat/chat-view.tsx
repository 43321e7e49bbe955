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
import { clip, oneLine } from "@/lib/text/fold";
import { coveredCount } from "@/lib/threads/compaction/boundary";
import { threadWith } from "@/lib/threads/lookup";
import { Markdown } from "@/lib/ui/markdown";
import { t } from "@/lib/ui/translate";
import { useLive } from "@/lib/ui/use-live";
import { EventPlace } from "../corrections/event-place";
import { EventKind } from "../event-kind";
import { EventTime } from "../event-time";
import { LinksOut, OpenOnSite } from "../links-out";
import { Reading } from "../reading";
import { threadLink, wayBack } from "../route";
import { ShowMore } from "../show-more";
import { Missing, ViewHeader } from "../view-header";
import { BoundaryLine, CoveredEdge, SummaryButton } from "./compaction-marks";
import { ForgetChat } from "./forget-chat";
import { PartialChat } from "./partial-chat";
import { QuestionIndex } from "./question-index";
import { SummaryDialog } from "./summary-dialog";
import { useChatWindow } from "./use-chat-window";
import { Versions, type VersionsProps } from "./versions";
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
      <h2 class="unseen">{t(container.isChat ? "searchKind_messages" : "timeline")}</h2>
      <div ref={list} class="stack">
        {start > 0 && <ShowMore label={t("showEarlier")} show={showEarlier} />}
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
        {end < branch.length && <ShowMore show={showMore} />}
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

const LONGEST_TITLE = 80;

/** A chat with no title goes by its opening words, since its site's name would fit every chat there. */
function titleOf({ title, source, isChat }: Container, { order }: Conversation): string {
  const opening = isChat ? order.find(({ actor }) => actor === "user")?.text : undefined;
  return title ?? (clip(oneLine(opening?.slice(0, 4 * LONGEST_TITLE) ?? ""), LONGEST_TITLE) || sourceName(source));
}

export function ChatView({ source, container: chat, id }: Evidence): JSX.Element {
  const found = useLive(async () => {
    const container = await findContainer(source, chat);
    if (!container) return null;
    const conversation = await conversationOf(container);
    const openedAt = conversation.order.find((event) => event.id === id || event.aliases.includes(id));
    const boundary = await db.boundaries.get(container.key);
    return { container, conversation, boundary, openedAt, thread: await threadWith(openedAt?.key) };
  }, [source, chat, id]);
  if (found === undefined) return <Reading />;
  if (found === null) return <Missing />;
  const { container, conversation, boundary, openedAt, thread } = found;
  const back = wayBack(["crystal", "search", "ask", "graph", "pastes"], thread ? threadLink(thread.id) : "#threads");
  return (
    <>
      <ViewHeader title={titleOf(container, conversation)} back={back}>
        <OpenOnSite url={container.url} source={source} />
        {!container.isSample && <ForgetChat container={container} />}
      </ViewHeader>
      <PartialChat container={container} isPartial={conversation.isPartial()} />
      <Messages container={container} conversation={conversation} boundary={boundary} openedAt={openedAt} />
    </>
  );
}
