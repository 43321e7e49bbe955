import { bodyOf, type Passage } from "../../store/citations";
import { SECTIONS, type Section } from "../languages/wording";

const uncited = (text: string): Passage => ({ text, cites: [], code: [] });

/** An article's body: each section that has passages, under its heading. */
export const sectionedBody = (headings: Record<Section, string>, passagesIn: (section: Section) => Passage[]): string =>
  bodyOf(
    SECTIONS.flatMap((section) => {
      const own = passagesIn(section);
      return own.length ? [uncited(`## ${headings[section]}`), uncited(""), ...own, uncited("")] : [];
    }),
  );
