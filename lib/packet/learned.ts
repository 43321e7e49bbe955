import { passagesOf } from "../store/citations";
import type { Article } from "../store/crystals";
import { clip, oneLine } from "../text/fold";
import type { PacketDraft } from "./draft";
import { quoted } from "./quoted";

/** Of the whole packet, for all its crystals. */
const SHARE = 0.25;
const LONGEST_TITLE = 100;

/** Offers each crystal's title, and as many of its passages as fit, whole and in order. */
export function offerCrystals(draft: PacketDraft, heading: string, crystals: readonly Article[], budget: number): void {
  for (const { title, body } of crystals) {
    const room = Math.min(draft.roomIn(heading), (budget * SHARE) / crystals.length);
    let [block, section] = [`- ${clip(oneLine(title), LONGEST_TITLE)}`, ""];
    for (const { text } of passagesOf(body).filter((passage) => passage.text)) {
      // A heading may be all that says whose words follow it.
      if (/^#{1,6} /.test(text)) {
        section = `${text.replace(/^#+ /, "")}:\n`;
        continue;
      }
      const longer = `${block}\n${quoted(section + text)}`;
      if (longer.length > room) break;
      [block, section] = [longer, ""];
    }
    draft.offer(heading, block);
  }
}
