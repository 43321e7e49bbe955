import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { findThread } from "@/lib/threads/lookup";
import { useLive } from "@/lib/ui/use-live";
import { nodeId, splitId } from "./data/graph";
import type { Explorer } from "./explorer";
import type { Size } from "./layout/boxes";
import "./style.css";
import "./drawing.css";

/** A link may name a thread that has since been merged into another. */
async function currentId(focus: string | undefined): Promise<{ id?: string }> {
  const [kind, key] = splitId(focus ?? "");
  const thread = kind === "thread" ? await findThread(key) : undefined;
  return { id: thread ? nodeId("thread", thread.id) : focus };
}

/** The graph's code, d3-force included, is loaded when it is first shown. */
export function GraphView({ focus }: { focus?: string }): JSX.Element {
  const gauge = useRef<HTMLDivElement>(null);
  const [view, setView] = useState<Size>();
  const [loaded, setLoaded] = useState<{ Explorer?: typeof Explorer; error?: unknown }>({});
  const start = useLive(() => currentId(focus), [focus]);
  useEffect(() => {
    import("./explorer").then(setLoaded, (error: unknown) => setLoaded({ error }));
    const observer = new ResizeObserver(([entry]) => {
      const { width = 0, height = 0 } = entry?.contentRect ?? {};
      if (width && height) setView({ width, height });
    });
    if (gauge.current) observer.observe(gauge.current);
    return () => observer.disconnect();
  }, []);
  if (loaded.error) throw loaded.error;
  return (
    <div class="graph">
      <div ref={gauge} class="gauge" />
      {loaded.Explorer && view && start && <loaded.Explorer key={start.id} view={view} focus={start.id} />}
    </div>
  );
}
