import * as z from "../../../events/zod";
import { parseJson } from "../../../text/json";
import { literalText } from "../../markdown/literal";
import { videoAt } from "./address";
import { type Chapter, readChapters } from "./chapters";
import { LINKED_DATA, textIn } from "./layouts";
import type { Player } from "./player";

export interface Details {
  title: string;
  channel?: string;
  /** In seconds. A stream that is still live has none. */
  length?: number;
  description: string;
  chapters: Chapter[];
}

/** The stated length is rounded, and can be a second more than the player shows. */
const ROUNDING_SECONDS = 2;

const text = z.catch(z.optional(z.string()), undefined);
const LinkedData = z.object({
  "@id": text,
  embedUrl: text,
  name: text,
  author: text,
  description: text,
  duration: text,
});

function linkedDataOf(id: string): z.infer<typeof LinkedData> | undefined {
  return [...document.querySelectorAll(LINKED_DATA.script)]
    .flatMap((script) => LinkedData.safeParse(parseJson(script.textContent ?? "")).data ?? [])
    .find((data) => videoAt(data["@id"] ?? data.embedUrl?.replace("/embed/", "/watch/") ?? "")?.id === id);
}

/** The media's own length can include stitched ads, or be what a live stream has sent so far. */
function lengthFrom(stated: string | undefined, played: number): number | undefined {
  const seconds = Number(/^PT(\d+)S$/.exec(stated ?? "")?.[1] ?? played);
  const length = Math.abs(seconds - played) < ROUNDING_SECONDS ? played : seconds;
  return length > 0 && Number.isFinite(length) ? length : undefined;
}

const titleOfTab = (): string | undefined => /^(?:\(\d+\+?\) )?(.+) - YouTube$/.exec(document.title)?.[1];

/** Undefined while the page has no title for this video. The `og:` tags are never read: they stay the first page's. */
export function readDetails({ media, page, layout }: Player, id: string): Details | undefined {
  const part = (layout.details && page.querySelector(layout.details)) || page;
  const shown = (part.getAttribute("video-id") ?? id) === id ? part : undefined;
  const data = linkedDataOf(id);
  const title = (shown && textIn(shown, layout.title)) || data?.name || (shown && titleOfTab());
  if (!title) return undefined;
  const description =
    data?.description ??
    layout.description
      .flatMap((selector) => shown?.querySelector(selector) ?? [])
      .map((element) => literalText(element).trim())
      .find(Boolean) ??
    "";
  return {
    title,
    channel: (shown && textIn(shown, layout.channel)) || data?.author,
    length: lengthFrom(data?.duration, media.duration),
    description,
    chapters: readChapters(page, id, description),
  };
}
