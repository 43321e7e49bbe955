import type { JSX } from "preact";
import type { Answer, Line } from "@/lib/ask/answer";
import { labelOf, roleOf } from "@/lib/ask/answer-text";
import { sourceName } from "@/lib/sites/registry";
import type { Language } from "@/lib/text/language";
import { StatementText } from "@/lib/ui/statement-text";
import { t } from "@/lib/ui/translate";
import { chatLink, threadLink } from "../route";

/** A date without a time would be read as UTC. */
const dayIn = (language: Language, date: string): string =>
  new Date(`${date}T12:00`).toLocaleDateString(language, { dateStyle: "medium" });

function LineView({ line, language }: { line: Line; language: Language }): JSX.Element {
  const { kind, text, path, evidence, isSuperseded } = line;
  return (
    <li class={isSuperseded ? "superseded" : kind}>
      <span class="label">
        {labelOf(line, language)}
        {line.date && ` · ${dayIn(language, line.date)}`}
      </span>
      <p dir="auto">
        <StatementText text={text} />{" "}
        {evidence && (
          <a href={chatLink(evidence)} title={path} aria-description={t("showEvidence")}>
            {sourceName(evidence.source)}
          </a>
        )}
      </p>
    </li>
  );
}

/** An answer made with no model. Its labels are in the question's language, as the command's are. */
export function FoundView({ answer }: { answer: Answer }): JSX.Element {
  const { route, language, note, parts, caveat } = answer;
  return (
    <div class="stack" lang={language}>
      {note && <p>{note}</p>}
      {parts.map(({ thread, lines }, place) => (
        <section key={thread.id} class="stack part">
          <h3 dir="auto">
            {route !== "overview" && <span class="label">{roleOf(answer, place)}</span>}
            <a class="clamp" href={threadLink(thread.id)}>
              {thread.title || thread.id}
            </a>
          </h3>
          <ul class="stack">
            {lines.map((line) => (
              <LineView key={`${line.kind} ${line.text}`} line={line} language={language} />
            ))}
          </ul>
        </section>
      ))}
      {caveat && <p class="muted small">{caveat}</p>}
    </div>
  );
}
