import { correctionsOn } from "../../store/anchors";
import type { StatementCorrection } from "../../store/corrections";
import type { Closing, Reading, ReadStatement } from "../../store/readings";
import { overlap } from "./wording";

/** From this overlap on, a correction is about the same words. */
const SAME_WORDS = 0.8;

const isAbout = ({ original, text: edited = "" }: StatementCorrection, words: string): boolean =>
  [original.text, edited].some((text) => overlap(text, words) >= SAME_WORDS);

/**
 * A new reading of an event that was said at `saidAt`, less what the user has overruled in advance. A correction finds
 * one statement by its wording, so it would miss the same sentence read again in other words, or under another list.
 */
export async function withoutOverruled(reading: Reading, saidAt: number): Promise<Reading> {
  const corrections = (await correctionsOn([reading.event, ...reading.cites])).filter(
    (correction) => correction.kind === "statement",
  );
  const on = (event: number): StatementCorrection[] => corrections.filter(({ events }) => events[0] === event);
  const isCorrected = ({ text, quote }: ReadStatement): boolean =>
    on(reading.event).some((correction) => isAbout(correction, quote) || isAbout(correction, text));
  // A statement that the user has pinned or edited since was not ended by this event.
  const isUpheld = ({ event, text }: Closing): boolean =>
    on(event).some((correction) => correction.at > saidAt && isAbout(correction, text));
  return {
    ...reading,
    statements: reading.statements.filter((statement) => !isCorrected(statement)),
    closings: reading.closings.filter((closing) => !isUpheld(closing)),
  };
}
