import { X } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Client } from "@/lib/browser/client";
import type { ImportReport } from "@/lib/threads/import-file";
import { messageOf } from "@/lib/ui/mount-page";
import { t } from "@/lib/ui/translate";

interface Import {
  file: File;
  share: number;
  report?: ImportReport;
  error?: string;
}

export interface Imports {
  list: Import[];
  add(files: Iterable<File>): void;
  dismiss(file: File): void;
}

/** The imports of this panel, which takes files dropped anywhere on it. */
export function useImports(client: Client): Imports {
  const [list, setList] = useState<Import[]>([]);
  const update = (file: File, change: Partial<Import>): void =>
    setList((before) => before.map((one) => (one.file === file ? { ...one, ...change } : one)));

  function add(files: Iterable<File>): void {
    for (const file of files) {
      setList((before) => [...before, { file, share: 0 }]);
      client
        .import(file, (share) => update(file, { share }))
        .then(
          (report) => update(file, { report }),
          (error: unknown) => update(file, { error: messageOf(error) }),
        );
    }
  }
  useEffect(() => {
    const take = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (event.type === "drop") add(event.dataTransfer.files);
    };
    addEventListener("dragover", take);
    addEventListener("drop", take);
  }, []);
  return { list, add, dismiss: (file) => setList((before) => before.filter((one) => one.file !== file)) };
}

function Report({ added, known, withheld, refused, refusals }: ImportReport): JSX.Element {
  return (
    <>
      <p>{t("importDone", added, known)}</p>
      {withheld > 0 && <p>{t("importWithheld", withheld)}</p>}
      {refused > 0 && (
        <details open>
          <summary>{t("importRefused", refused)}</summary>
          <ul class="refusals small">
            {refusals.map(({ where, cause }) => (
              <li key={where}>{`${where}: ${cause}`}</li>
            ))}
          </ul>
        </details>
      )}
    </>
  );
}

export function ImportNotices({ list, dismiss }: Imports): JSX.Element {
  return (
    <>
      {list.map(({ file, share, report, error }) => (
        <section key={file} class={`notice import ${error ? "danger" : ""}`} role={error ? "alert" : "status"}>
          <header class="row">
            <h2 class="grow">{file.name}</h2>
            {(report || error) && (
              <button type="button" class="quiet" aria-label={t("close")} onClick={() => dismiss(file)}>
                <X size={14} />
              </button>
            )}
          </header>
          {report ? (
            <Report {...report} />
          ) : error ? (
            <p>{error}</p>
          ) : (
            <progress value={share} aria-label={t("importing")} />
          )}
        </section>
      ))}
    </>
  );
}
