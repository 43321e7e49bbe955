import {
  BookOpen,
  Bot,
  CircleDot,
  CirclePlay,
  Eye,
  FileCode,
  FileText,
  Flag,
  FlaskConical,
  GitCommitHorizontal,
  GitMerge,
  GitPullRequest,
  type LucideIcon,
  MessageSquare,
  Paperclip,
  Pencil,
  Quote,
  StickyNote,
  Workflow,
} from "lucide-preact";
import type { JSX } from "preact";
import type { LoggedEvent } from "@/lib/events/event";
import { sourceName } from "@/lib/sites/registry";
import { type MessageName, t } from "@/lib/ui/translate";

type Look = [icon: LucideIcon, label: MessageName];

/** How each kind of event shows: as something that was read, that the user did, or that an agent reported. */
const KINDS = new Map<string, { read: Look; done?: Look; reported?: Look }>([
  ["issue", { read: [CircleDot, "kind_issue"], done: [CircleDot, "did_issue"] }],
  ["pull_request", { read: [GitPullRequest, "kind_pullRequest"], done: [GitPullRequest, "did_pullRequest"] }],
  ["comment", { read: [MessageSquare, "kind_comment"], done: [MessageSquare, "did_comment"] }],
  ["review", { read: [Eye, "kind_review"], done: [Eye, "did_review"] }],
  ["merge", { read: [GitMerge, "kind_merge"], done: [GitMerge, "did_merge"] }],
  ["commit", { read: [GitCommitHorizontal, "kind_commit"], done: [GitCommitHorizontal, "did_commit"] }],
  ["code", { read: [FileCode, "kind_code"] }],
  ["ci_run", { read: [Workflow, "kind_run"] }],
  ["video", { read: [CirclePlay, "kind_video"] }],
  ["page", { read: [FileText, "kind_page"], done: [Pencil, "did_page"] }],
  ["article", { read: [BookOpen, "kind_article"] }],
  ["selection", { read: [Quote, "kind_selection"] }],
  ["note", { read: [StickyNote, "note"], reported: [Bot, "reported_note"] }],
  ["attempt", { read: [FlaskConical, "kind_attempt"], reported: [Bot, "reported_attempt"] }],
  ["outcome", { read: [Flag, "kind_outcome"], reported: [Bot, "reported_outcome"] }],
  ["file", { read: [Paperclip, "kind_file"] }],
]);

/** Who said a message, or what any other event was. */
export function EventKind({ event: { kind, actor, source } }: { event: LoggedEvent }): JSX.Element {
  const looks = KINDS.get(kind);
  if (!looks) return <b>{actor === "assistant" ? sourceName(source) : t(`actor_${actor}`)}</b>;
  const [Icon, label] = (actor === "user" && looks.done) || (actor === "assistant" && looks.reported) || looks.read;
  return (
    <b class="kind">
      <Icon size={13} />
      {t(label)}
    </b>
  );
}
