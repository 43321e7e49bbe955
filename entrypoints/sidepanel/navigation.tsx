import {
  Folder,
  Gem,
  House,
  type LucideIcon,
  MessageCircleQuestionMark,
  Search,
  Settings,
  SquareTerminal,
  Waypoints,
} from "lucide-preact";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { nameDocument } from "@/lib/ui/mount-page";
import { say } from "@/lib/ui/speech";
import { type MessageName, t } from "@/lib/ui/translate";
import type { Route } from "./route";
import "./navigation.css";

type View = Route["view"];

const DESTINATIONS: [view: View, label: MessageName, icon: LucideIcon][] = [
  ["threads", "feed", House],
  ["search", "search", Search],
  ["ask", "ask", MessageCircleQuestionMark],
  ["crystals", "crystals", Gem],
  ["graph", "graph", Waypoints],
  ["files", "files", Folder],
  ["terminal", "terminal", SquareTerminal],
  ["settings", "settings", Settings],
];

const PARENTS: Partial<Record<View, View>> = {
  crystal: "crystals",
  thread: "threads",
  chat: "threads",
  pastes: "settings",
};

/** The destination that a view is, or lies under. */
export const destinationOf = (view: View): View => PARENTS[view] ?? view;

export function Navigation({ view }: { view: View }): JSX.Element {
  const [current, title] = DESTINATIONS.find(([name]) => name === destinationOf(view)) ?? [];
  useEffect(() => title && nameDocument(t(title)), [title]);
  return (
    <nav>
      {DESTINATIONS.map(([name, label, Icon]) => (
        <a
          key={name}
          href={`#${name}`}
          title={t(label)}
          aria-current={name === current ? "page" : undefined}
          onClick={() => say(t("pageTitle", t(label)))}
        >
          <Icon size={16} />
          <span>{t(label)}</span>
        </a>
      ))}
    </nav>
  );
}
