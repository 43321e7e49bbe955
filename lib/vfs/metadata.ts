import { oneLine } from "../text/fold";
import { type Entries, file, json, once } from "./node";

type Metadata = { title: string | undefined } & Record<string, string | number | boolean | string[] | undefined>;

/** `metadata.json`, and the same as `metadata.md` for people and models. */
export function metadataFiles(compute: () => Promise<Metadata> | Metadata, at?: number): Entries {
  const metadata = once(compute);
  const markdown = async (): Promise<string> => {
    const { title, ...fields } = await metadata();
    const lines = Object.entries(fields).flatMap(([name, value]) =>
      value === undefined ? [] : [`- ${name}: ${oneLine([value].flat().join(", "))}`],
    );
    return `# ${oneLine(title ?? "Untitled")}\n\n${lines.join("\n")}\n`;
  };
  return [
    ["metadata.json", file(async () => json(await metadata()), at)],
    ["metadata.md", file(markdown, at)],
  ];
}
