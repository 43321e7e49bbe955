import { correctionsOf } from "../../store/anchors";
import type { ThreadCorrection } from "../../store/corrections";

/** What the user has said of one thread. */
export interface Marks {
  title?: string;
  isPrivate?: boolean;
  finishedAt?: number;
  /** The user has named it or put events in it, so it is work however small. */
  isWork?: boolean;
}

function marksIn(correction: ThreadCorrection): Marks {
  switch (correction.kind) {
    case "rename":
      return { title: correction.title, isWork: true };
    case "private":
      return { isPrivate: correction.isPrivate };
    case "finish":
      return { finishedAt: correction.isFinished ? correction.at : undefined };
    case "move":
    case "merge":
      return { isWork: true };
    case "keep":
      return {};
  }
}

/** Nothing for a thread that the user has never corrected. */
export async function readMarks(thread: string): Promise<Marks | undefined> {
  const corrections = await correctionsOf(thread);
  return corrections.length ? Object.assign({}, ...corrections.map(marksIn)) : undefined;
}
