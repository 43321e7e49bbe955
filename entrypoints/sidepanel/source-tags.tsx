import type { JSX } from "preact";
import { sourceName } from "@/lib/sites/registry";

export function SourceTags({ sources }: { sources: readonly string[] }): JSX.Element {
  return (
    <>
      {[...new Set(sources)].map((source) => (
        <span key={source} class="tag">
          {sourceName(source)}
        </span>
      ))}
    </>
  );
}
