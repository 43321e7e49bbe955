import { literal } from "../crystals/article/literal";
import type { Container } from "../events/event";
import { isoTime } from "../events/listing";
import { sourceName } from "../sites/registry";
import { type Crystal, isStale } from "../store/crystals";
import { oneLine } from "../text/fold";
import { pathOfEvent } from "./containers";
import { safeName } from "./names";
import { type FolderNode, file, folder, json, link, once } from "./node";
import type { Located, Records } from "./records";

interface Cited extends Located {
  /** Its number in the body's citations. */
  place: number;
  adds: string;
}

export async function citedBy(records: Pick<Records, "locate">, { sources }: Crystal): Promise<Cited[]> {
  const found = await Promise.all(sources.map(({ event }) => records.locate(event)));
  return found.flatMap((one, index) => (one ? [{ ...one, place: index + 1, adds: sources[index]?.adds ?? "" }] : []));
}

/** `titleOf` gives the Markdown that names a source's container. */
export function crystalMarkdown(
  crystal: Crystal,
  cited: readonly Cited[],
  titleOf = ({ title }: Container): string => literal(title ?? ""),
): string {
  const sources = cited.map(({ event, opened: { container }, place }) => {
    const parts = [
      sourceName(event.source),
      titleOf(container),
      isoTime(event.at).slice(0, 10),
      event.link ?? container.url,
    ];
    return `${place}. ${oneLine(parts.filter(Boolean).join(", "))}`;
  });
  const status = `Status: ${crystal.status}${isStale(crystal) ? ", stale" : ""}`;
  return `# ${literal(crystal.title)}\n\n${status}\n\n${crystal.body}\n\n## Sources\n\n${sources.join("\n")}\n`;
}

function crystalFolder(records: Records, crystal: Crystal): FolderNode {
  const { id, title, body, status, at, model } = crystal;
  const cited = once(() => citedBy(records, crystal));
  const asJson = async (): Promise<string> =>
    json({
      id,
      title,
      body,
      status,
      stale: isStale(crystal),
      edited: crystal.isEdited === true,
      at: isoTime(at),
      model,
      sources: (await cited()).map(({ event, opened, adds }) => ({
        source: event.source,
        container: opened.container.id,
        id: event.id,
        adds,
      })),
    });
  const sources = folder(async () =>
    (await cited()).map(({ event, opened, place }) => [
      `${place}-${safeName(event.source)}.md`,
      link(`../../../${pathOfEvent(opened, event)}`),
    ]),
  );
  return folder(
    () => [
      ["crystal.json", file(asJson, at)],
      ["crystal.md", file(async () => crystalMarkdown(crystal, await cited()), at)],
      ["sources", sources],
    ],
    { at },
  );
}

export const crystalsFolder = (records: Records): FolderNode =>
  folder(async () => (await records.crystals()).map((crystal) => [crystal.id, crystalFolder(records, crystal)]), {
    async find(id) {
      const crystal = await records.crystal(id);
      return crystal && crystalFolder(records, crystal);
    },
  });
