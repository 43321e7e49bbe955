import * as z from "../../events/zod";
import { oneLine } from "../../text/fold";
import { parseJson } from "../../text/json";

export const WIKIPEDIA_ORIGINS = ["https://en.wikipedia.org/*", "https://ja.wikipedia.org/*"];
/** Short, since the model writes it and could copy the history into it. */
export const LONGEST_LOOKUP = 120;
const RESULTS = 5;
const TIMEOUT_MS = 15_000;
/** Several times the longest article. */
const LONGEST_ARTICLE = 1_000_000;

export const Lookup = z.object({
  kind: z.enum(["search", "article"]),
  language: z.enum(["en", "ja"]),
  text: z.string().check(z.minLength(1), z.maxLength(LONGEST_LOOKUP)),
});
export type Lookup = z.infer<typeof Lookup>;

export interface Article {
  title: string;
  url: string;
  text: string;
}

export type LookedUp = { results: string[] } | { article: Article } | { failure: string };

const Found = z.object({ query: z.object({ search: z.array(z.object({ title: z.string(), snippet: z.string() })) }) });
const Pages = z.object({
  query: z.object({ pages: z.array(z.object({ title: z.string(), extract: z.optional(z.string()) })) }),
});

const NONSENSE = { failure: "Wikipedia's reply could not be read." };

function resultsIn(reply: unknown): LookedUp {
  const found = Found.safeParse(reply).data?.query.search;
  const results = found?.map(({ title, snippet }) => oneLine(`${title}: ${snippet.replace(/<[^<>]*>/g, "")}`));
  return results ? { results } : NONSENSE;
}

function articleIn(reply: unknown, site: string): LookedUp {
  const page = Pages.safeParse(reply).data?.query.pages[0];
  if (!page) return NONSENSE;
  if (!page.extract) return { failure: "Wikipedia has no article of that title. Search first." };
  const url = `${site}/wiki/${encodeURIComponent(page.title.replaceAll(" ", "_"))}`;
  return { article: { title: oneLine(page.title), url, text: page.extract.slice(0, LONGEST_ARTICLE) } };
}

/** One request to the MediaWiki Action API, with no cookie and no referrer. */
export async function lookUp({ kind, language, text }: Lookup): Promise<LookedUp> {
  const site = `https://${language}.wikipedia.org`;
  const asked: Record<string, string> =
    kind === "search"
      ? { list: "search", srsearch: text, srlimit: String(RESULTS), srprop: "snippet" }
      : { prop: "extracts", explaintext: "1", redirects: "1", titles: text };
  const query = new URLSearchParams({ action: "query", format: "json", formatversion: "2", ...asked });
  try {
    const response = await fetch(`${site}/w/api.php?${query}`, {
      credentials: "omit",
      referrerPolicy: "no-referrer",
      redirect: "error",
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    if (!response.ok) return { failure: `Wikipedia answered with HTTP ${response.status}.` };
    const reply = parseJson(await response.text());
    return kind === "search" ? resultsIn(reply) : articleIn(reply, site);
  } catch (error) {
    if (error instanceof TypeError || error instanceof DOMException)
      return { failure: "Wikipedia could not be reached." };
    throw error;
  }
}
