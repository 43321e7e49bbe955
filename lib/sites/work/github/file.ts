import * as z from "../../../events/zod";
import { fenced } from "../../../text/fences";
import { clip } from "../../../text/fold";
import type { Finding } from "../work-site";
import { embedded } from "./embedded";
import { FILE } from "./layout";
import { all, saysPublic, textOf, titleParts } from "./page";
import { type FilePlace, ORIGIN, repoOf } from "./place";
import { markdownOf, paragraphs, parseHtml } from "./prose";

const MOST_LINES = 200;
/** Minified code has few lines. */
const MOST_CHARACTERS = 20_000;
/** Kept above a linked line that the start of the file doesn't reach. */
const LEAD_LINES = 20;

const layouts = embedded(
  "refInfo",
  z.object({
    path: z.string(),
    refInfo: z.object({ name: z.string() }),
    blob: z.object({ displayUrl: z.nullish(z.string()) }),
  }),
);
const sources = embedded("rawLines", z.object({ rawLines: z.array(z.string()) }));
const renderings = embedded("richText", z.object({ richText: z.string() }));

function pathInData({ repo, refAndPath }: FilePlace): string | undefined {
  return layouts().find(
    ({ path, refInfo, blob }) =>
      `${refInfo.name}/${path}` === refAndPath.replace(/^refs\/(?:heads|tags)\//, "") &&
      // A fork has the same paths.
      (repoOf(blob.displayUrl) ?? repo) === repo,
  )?.path;
}

/** The title is `name/path at ref`, or in the classic view `path at ref`. */
function pathInTitle({ repo, refAndPath }: FilePlace): string | undefined {
  const { subject, repo: named } = titleParts();
  const [, file = "", ref = ""] = /^(.+) at (\S+)$/.exec(subject) ?? [];
  const path = [file.slice(file.indexOf("/") + 1), file].find((one) => refAndPath.endsWith(`/${one}`));
  if (named !== repo || !path) return undefined;
  const addressed = refAndPath.slice(0, -path.length - 1);
  const name = textOf(document.querySelector(FILE.name));
  const isShown = !name || `/${path}`.endsWith(`/${name}`);
  return isShown && (addressed.endsWith(ref) || ref.startsWith(addressed) || addressed === "HEAD") ? path : undefined;
}

export const pathOf = (place: FilePlace): string | undefined => pathInTitle(place) ?? pathInData(place);

/** From the most exact source to the least. The page comes before its data, which outlasts an edit. */
function contentOf(place: FilePlace): string | undefined {
  const [isShown, hasData] = [pathInTitle(place), pathInData(place)];
  const typed = isShown && document.querySelector<HTMLTextAreaElement>(FILE.text)?.value;
  const raw = hasData && sources()[0]?.rawLines.join("\n");
  if (typed || raw) return typed || raw;
  const html = hasData && renderings()[0]?.richText;
  const rendered = (isShown && document.querySelector(FILE.rendered)) || (html && parseHtml(html));
  if (rendered) return markdownOf(rendered);
  return (
    isShown &&
    all(FILE.line)
      .map((line) => line.textContent?.replace(/\n$/, ""))
      .join("\n")
  );
}

export function readFile(place: FilePlace): Finding | undefined {
  const path = pathOf(place);
  const content = path && contentOf(place)?.trimEnd();
  if (!path || !content) return undefined;
  const { repo, refAndPath } = place;
  const ref = refAndPath.slice(0, -path.length - 1);
  const lines = content.split(/\r?\n/);
  const linked = Number(/^#L(\d+)/.exec(location.hash)?.[1]);
  const start = linked > MOST_LINES && linked <= lines.length ? linked - LEAD_LINES : 0;
  const kept = lines.slice(start, start + MOST_LINES);
  const extent = kept.length < lines.length ? `, lines ${start + 1} to ${start + kept.length} of ${lines.length}` : "";
  const text = paragraphs(
    `\`${path}\` at \`${ref}\`${extent}`,
    fenced(clip(kept.join("\n"), MOST_CHARACTERS), /\.(\w+)$/.exec(path)?.[1]),
  );
  const url = `${ORIGIN}/${repo}/blob/${refAndPath.split("/").map(encodeURIComponent).join("/")}`;
  const link = start ? `${url}#L${linked}` : url;
  return {
    container: `${repo}:${path}`,
    title: path,
    url,
    isPublic: saysPublic(repo),
    items: [{ id: `${ref}:${start + 1}`, kind: "code", actor: "other", text, link }],
  };
}
