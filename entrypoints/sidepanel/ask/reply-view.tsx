import type { JSX } from "preact";
import { basisOf } from "@/lib/ask/answer-text";
import type { Source } from "@/lib/ask/model/citations";
import type { Reply } from "@/lib/ask/model/consult";
import type { Language } from "@/lib/text/language";
import { Markdown } from "@/lib/ui/markdown";
import { t } from "@/lib/ui/translate";
import { MOUNT } from "@/lib/vfs/mount";
import { chatLink, fileLink, threadLink } from "../route";
import { withoutLinks } from "./without-links";

const linkTo = ({ path, evidence, thread }: Source): string =>
  evidence ? chatLink(evidence) : thread ? threadLink(thread) : fileLink(path);

/** A model's words. The only links are those that Baton made, to sources that it checked. */
export function ReplyView({ reply, language }: { reply: Reply; language: Language }): JSX.Element {
  const { text, sources, articles } = reply;
  const markdown = withoutLinks(text);
  return (
    <div class={`stack reply ${reply.basis}`} lang={language}>
      <p class="label">{basisOf(reply, language)}</p>
      {markdown === undefined ? <p class="plain">{text}</p> : <Markdown text={markdown} />}
      {sources.length + articles.length > 0 && (
        <div>
          <p class="label" aria-hidden="true">
            {t("askSources")}
          </p>
          <ul class="small" aria-label={t("askSources")}>
            {sources.map((source) => (
              <li key={source.path}>
                <a href={linkTo(source)} title={source.path}>
                  {source.title || source.path.slice(MOUNT.length + 1)}
                </a>
              </li>
            ))}
            {articles.map(({ title, url }) => (
              <li key={url}>
                <a href={url} target="_blank" rel="noreferrer">
                  Wikipedia: {title}
                </a>
              </li>
            ))}
          </ul>
        </div>
      )}
    </div>
  );
}
