import type { Observation } from "../../events/observation";
import { because } from "../causes";
import type { Input, Refusal } from "../format";
import { type Line, lines } from "../lines";
import { Section } from "./section";
import { type Said, type Session, Transcript } from "./transcript";

/** How one tool lays a session out as text. */
export interface Layout {
  session: Session;
  /** Gives the section that a line opens, or adds what is to be kept of the line to the current one. */
  take(line: Line, section: Section): Section | undefined;
  /** What was said in a section, if anything. */
  said(section: Section): Partial<Said>;
  /** The starts of headings, of which a file that was cut may end with a part. */
  marks: string[];
}

export async function* readText(input: Input, layout: Layout): AsyncGenerator<Observation | Refusal> {
  const transcript = new Transcript();
  let section = new Section("nobody", 1);
  const close = (): void => {
    const { speaker, where, time } = section;
    if (speaker === "nobody") return;
    transcript[speaker === "user" ? "prompt" : "reply"]({ text: "", where, time, ...layout.said(section) });
  };
  for await (const line of lines(input)) {
    if ("cause" in line) {
      yield line;
      continue;
    }
    const next = layout.take(line, section);
    if (!next) continue;
    close();
    section = next;
  }
  section.dropTorn(layout.marks);
  // A reply that was cut is completed by a later import. A prompt would be taken for an edit, so it must wait.
  const isCut = !section.isClosed && section.speaker !== "nobody";
  if (isCut && section.speaker === "user") yield { where: section.where, cause: because("inPrompt") };
  else close();
  yield* transcript.findings(layout.session, isCut && section.speaker === "assistant");
}
