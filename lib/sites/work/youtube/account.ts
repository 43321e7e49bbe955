import { clip, oneLine } from "../../../text/fold";
import type { Item } from "../work-site";
import { addressOf, momentOf } from "./address";
import { chapterOnLine, chaptersDuring } from "./chapters";
import { clockOf } from "./clock";
import { type Cue, cuesDuring } from "./cues";
import type { Details } from "./details";
import { lengthOf, type Progress, SHORTEST_STRETCH_SECONDS, type Stretch, unreported } from "./stretches";

/** Further down, a description is mostly sponsors and links. */
const DESCRIPTION_LENGTH = 300;

/**
 * What one stay says of a video. Items are only ever added, and no two share a block: an item that was withheld
 * during a pause is known again by its text, which must not change when a later one is stored.
 * The text has no labels, which would need translating and would give unrelated videos words in common.
 */
export class Account {
  readonly items: Item[] = [];
  private readonly said = new Set<string>();
  private readonly reported: Stretch[] = [];
  /** Stretches that had to be reported before the transcript came. */
  private readonly owed: Stretch[] = [];

  constructor(
    private readonly id: string,
    readonly details: Details,
  ) {
    const { title, channel, length, description, chapters } = details;
    const prose = description.split("\n").filter((line) => !chapters.length || !chapterOnLine(line));
    this.add(addressOf(id), [
      [title, channel, length && clockOf(length)].filter(Boolean).join(" · "),
      clip(oneLine(prose.join(" ")), DESCRIPTION_LENGTH),
      chapters.map((chapter) => `- ${clockOf(chapter.start)} ${chapter.title}`).join("\n"),
    ]);
  }

  /** Adds the stretches that have ended. `cues` is undefined while the transcript is awaited. */
  update(progress: Progress, cues: readonly Cue[] | undefined): void {
    // A cue is a block: the site chose its edges, so they are the same in every visit.
    const linesOf = (stretch: Stretch): string[] => cuesDuring(cues ?? [], stretch).map((cue) => cue.text);
    for (const stretch of cues ? this.owed.splice(0) : []) {
      const lines = linesOf(stretch);
      // The store would leave out a heading that it already holds.
      if (lines.length) this.add(momentOf(this.id, stretch.from), [`${this.heading(stretch)} …`, ...lines]);
    }
    for (const stretch of unreported(progress, this.reported)) {
      const lines = linesOf(stretch);
      if (!lines.length && lengthOf(stretch) < SHORTEST_STRETCH_SECONDS) continue;
      this.reported.push(stretch);
      if (!cues) this.owed.push(stretch);
      this.add(momentOf(this.id, stretch.from), [this.heading(stretch), ...lines]);
    }
  }

  private heading(stretch: Stretch): string {
    const range = `[${clockOf(stretch.from)}–${clockOf(stretch.to)}](${momentOf(this.id, stretch.from)})`;
    return [range, ...chaptersDuring(this.details.chapters, stretch).map((chapter) => chapter.title)].join(" · ");
  }

  private add(link: string, all: string[]): void {
    const blocks = [...new Set(all)].filter((block) => block && !this.said.has(block));
    for (const block of blocks) this.said.add(block);
    this.items.push({ kind: "video", actor: "other", isJustDone: true, link, blocks });
  }
}
