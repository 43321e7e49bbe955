import { useEffect, useState } from "preact/hooks";
import { bring } from "@/lib/browser/client";
import { type Brought, broughtOf, namesOf } from "@/lib/importers/files/brought";
import type { Tally } from "@/lib/threads/import/report";
import { reasonText } from "@/lib/ui/fault-text";
import { dropped } from "./dropped";

interface Source {
  names: string[];
  list(signal: AbortSignal): Promise<Brought[]>;
}

export interface Import {
  source: Source;
  /** Unknown while a folder is listed or an archive opened. */
  share?: number;
  report?: Tally;
  error?: string;
  cancel(): void;
  resume(): void;
  dismiss(): void;
}

export interface Imports {
  list: Import[];
  add(files: File[]): void;
  /** Files are being held over the panel. */
  isDragging: boolean;
}

/** The imports of this panel, which takes files and folders dropped anywhere on it. */
export function useImports(): Imports {
  const [list, setList] = useState<Import[]>([]);
  const [isDragging, setDragging] = useState(false);

  function start(source: Source): void {
    const controller = new AbortController();
    const { signal } = controller;
    const update = (change: Partial<Import>): void =>
      setList((before) => before.map((one) => (one.source === source ? { ...one, ...change } : one)));
    const dismiss = (): void => setList((before) => before.filter((one) => one.source !== source));
    const isTakenUp = (one: Import): boolean =>
      (!!one.report?.stopped || one.error !== undefined) && one.source.names[0] === source.names[0];
    const fresh = { source, cancel: () => controller.abort(), resume: () => start(source), dismiss };
    setList((before) => [...before.filter((one) => !isTakenUp(one)), fresh]);
    source
      .list(signal)
      .then((brought) => bring(brought, { signal, onProgress: (share) => update({ share }) }))
      .then(
        (report) => update({ report }),
        (error: unknown) => update({ error: reasonText(error) }),
      );
  }
  function add(files: File[]): void {
    if (!files.length) return;
    const brought = broughtOf(files);
    start({ names: namesOf(brought), list: async () => brought });
  }
  useEffect(() => {
    const take = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setDragging(event.type === "dragover");
      if (event.type === "drop") start(dropped(event.dataTransfer));
    };
    addEventListener("dragover", take);
    addEventListener("drop", take);
    addEventListener("dragleave", ({ relatedTarget }) => relatedTarget || setDragging(false));
  }, []);
  return { list, add, isDragging };
}
