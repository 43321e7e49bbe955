import { secondsOf } from "./clock";
import { type Cue, tidyCues } from "./cues";
import { TRANSCRIPT_PANEL, textIn } from "./layouts";

/** Enough rows to tell two transcripts apart. */
const OPENING_ROWS = 5;

/** Rows don't name their video, and a panel can keep them for the next. This has the video of each opening seen. */
const owners = new Map<string, string>();

const cuesIn = (panel: Element, limit?: number): Cue[] =>
  tidyCues(
    TRANSCRIPT_PANEL.designs.flatMap(({ row, time, text }) =>
      [...panel.querySelectorAll(row)]
        .slice(0, limit)
        .map((one) => ({ start: secondsOf(textIn(one, time) ?? ""), text: textIn(one, text) })),
    ),
  );

const openingOf = (panel: Element): string => JSON.stringify(cuesIn(panel, OPENING_ROWS));

/** On leaving a video: the rows now in any panel, open or not, are no later video's. */
export function claimPanels(id: string): void {
  for (const panel of document.querySelectorAll(TRANSCRIPT_PANEL.panel)) {
    const opening = openingOf(panel);
    if (!owners.has(opening)) owners.set(opening, id);
  }
}

export const cuesInOpenPanel = (id: string): Cue[] =>
  [...document.querySelectorAll(`${TRANSCRIPT_PANEL.panel}${TRANSCRIPT_PANEL.open}`)]
    .filter((panel) => (owners.get(openingOf(panel)) ?? id) === id)
    .map((panel) => cuesIn(panel))
    .find((cues) => cues.length) ?? [];
