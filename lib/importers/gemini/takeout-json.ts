import * as z from "../../events/zod";
import { because } from "../causes";
import { causeOf, type Format, type Input } from "../format";
import { readTime } from "../logs/written-time";
import { records } from "../records";
import { chatsIn, type Finding, FOREIGN, isGemini, unlessTooDeep } from "./activity";
import { markdownOf, parseHtml } from "./html";

const Text = z.nullish(z.string());
const Links = z.catch(z.nullish(z.array(z.object({ name: Text, url: Text, value: Text }))), undefined);

const Product = z.object({ header: z.string(), products: z.catch(z.nullish(z.array(z.string())), undefined) });

const Row = z.object({
  title: z.string(),
  titleUrl: Text,
  time: z.string(),
  details: Links,
  subtitles: Links,
  safeHtmlItem: z.nullish(z.array(z.object({ html: Text }))),
  attachedFiles: z.catch(z.nullish(z.array(z.string())), undefined),
  imageFile: z.catch(Text, undefined),
});

function isOfGemini(value: unknown): boolean | undefined {
  const { data } = Product.safeParse(value);
  return data && (data.products?.length ? data.products : [data.header]).some(isGemini);
}

/** A subtitle has the name that the user gave a file, and the lists have the one that it has in the archive. */
function filesOf({ subtitles, attachedFiles, imageFile }: z.infer<typeof Row>): string[] {
  const named = (subtitles ?? []).flatMap(({ name, url }) =>
    url && name?.startsWith("-") ? [name.slice(1).trim()] : [],
  );
  return named.length ? named : [...new Set([...(attachedFiles ?? []), ...(imageFile ? [imageFile] : [])])];
}

function read(where: string, value: unknown): Finding {
  if (isOfGemini(value) === false) return FOREIGN;
  const parsed = Row.safeParse(value);
  if (!parsed.success) return { where, cause: causeOf(parsed.error, value) };
  const { title, titleUrl, details, safeHtmlItem } = parsed.data;
  const written = readTime(parsed.data.time);
  const at = written?.readings["day first"];
  if (!at || at !== written?.readings["month first"]) return { where, cause: because("fieldNotTime", "time") };
  // Some files are said to have the exchange among the details instead.
  const [request, response] = ["Request", "Response"].map((part) => details?.find(({ name }) => name === part)?.value);
  const replies = safeHtmlItem?.map(({ html }) => markdownOf(parseHtml(html ?? ""))) ?? [response?.trim() ?? ""];
  return {
    where,
    title: request ? `Prompted ${request}` : title,
    time: { at, timing: written.hasZone ? "source" : "estimated" },
    replies: replies.filter(Boolean),
    files: filesOf(parsed.data),
    addresses: [...(details ?? []).map(({ url, name }) => url ?? name ?? ""), titleUrl ?? ""],
  };
}

async function* rows(input: Input): AsyncGenerator<Finding> {
  for await (const record of records(input))
    yield "cause" in record ? record : unlessTooDeep(record.where, () => read(record.where, record.value));
}

export const takeoutJson: Format = {
  name: "Gemini Takeout",
  recognises: ({ glimpse }) => glimpse.some(isOfGemini),
  read: (input) => chatsIn(rows(input)),
};
