import type { Thread, ThreadState } from "../store/rows";
import { clip, oneLine } from "../text/fold";
import { languageOf } from "../text/language";
import { PacketDraft } from "./draft";
import { LABELS } from "./labels";
import { bullet, MOST_OF_A_LIST } from "./packet";

/** The goal, latest decisions and blockers of several threads, shared out evenly. */
export function overviewOf(threads: readonly { thread: Thread; state: ThreadState }[], budget: number): string {
  const labels = LABELS[languageOf(threads.map(({ thread }) => thread.title).join(" "))];
  const headings = threads.map(({ thread }, index) => `${index + 1}) ${clip(oneLine(thread.title), 50)}:`);
  const draft = new PacketDraft("overview", [labels.overview, ...headings], budget);
  draft.offer(labels.overview, bullet(labels.guide));
  const lines = threads.map(({ state }) =>
    Array.from({ length: MOST_OF_A_LIST }, (_, depth) =>
      (["goal", "blocked", "decided", "next"] as const).flatMap((list) => {
        const statement = state.lists[list][depth];
        return statement
          ? [{ line: bullet(`${labels[list]} ${statement.text}`), isPinned: Boolean(statement.isPinned) }]
          : [];
      }),
    )
      .flat()
      .sort((a, b) => Number(b.isPinned) - Number(a.isPinned))
      .map(({ line }) => line),
  );
  for (let turn = 0; lines.some((own) => own[turn]); turn++)
    lines.forEach((own, index) => {
      const line = own[turn];
      if (line) draft.offer(headings[index] ?? "", line);
    });
  return draft.toString();
}
