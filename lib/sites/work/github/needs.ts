import { commitAt } from "./commit";
import { pathOf } from "./file";
import { rootOf } from "./header";
import { CLASSIC_TIMELINE, HEADER, JOB, REACT_TIMELINE, RUN } from "./layout";
import { all } from "./page";
import type { Place } from "./place";

/** The parts without which this place can't be read, and how many of each the page has. */
export function needsOf(place: Place): Record<string, number> {
  switch (place.kind) {
    case "issue":
    case "pull": {
      const header = { header: Number(rootOf(place) !== undefined), state: all(HEADER.state).length };
      if (place.tab) return header;
      return { ...header, timeline: all(`${REACT_TIMELINE.description}, ${CLASSIC_TIMELINE.entry}`).length };
    }
    case "commit":
      return { commit: Number(commitAt(place) !== undefined) };
    case "file":
      return { path: Number(pathOf(place) !== undefined) };
    case "run":
      // A commit may have no checks.
      return place.run ? { title: all(RUN.title).length, run: all(`${RUN.selfLink}, ${JOB.step}`).length } : {};
    case "editor":
      return {};
  }
}
