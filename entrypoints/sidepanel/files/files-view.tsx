import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { normalPath } from "@/lib/browser/files/paths";
import { t } from "@/lib/ui/translate";
import { MOUNT } from "@/lib/vfs/mount";
import { Reading } from "../reading";
import { fileLink } from "../route";
import { FileView } from "./file-view";
import { FolderView } from "./folder-view";
import { listenForKeys } from "./keys";
import { MountList } from "./mount-list";
import { MountTrouble } from "./mount-trouble";
import { PathHeader } from "./path-header";
import { type Outcome, readAgain, useFound } from "./use-found";
import { type Visit, visit } from "./visits";
import "./style.css";

function Absent({ why }: { why: "missing" | "scratch" }): JSX.Element {
  return (
    <div class="stack empty">
      <h2>{t(`filesAbsent_${why}`)}</h2>
      <p class="muted">{t(`filesAbsentText_${why}`)}</p>
      <a href={why === "scratch" ? "#terminal" : fileLink(MOUNT)}>{t(`filesAbsentNext_${why}`)}</a>
    </div>
  );
}

function Content({ path, found, place }: { path: string; found: Outcome; place: Visit }): JSX.Element {
  switch (found.type) {
    case "folder":
      return <FolderView path={path} folder={found} visit={place} />;
    case "file":
      return <FileView file={found} />;
    case "mounts":
      return <MountList mounts={found.mounts} />;
    case "unreachable":
      return <MountTrouble {...found} />;
    case "failed":
      return (
        <div class="notice danger row" role="alert">
          <p class="grow">{t("filesFailed", found.cause)}</p>
          <button type="button" onClick={readAgain}>
            {t("filesTryAgain")}
          </button>
        </div>
      );
    default:
      return <Absent why={found.type} />;
  }
}

/** The file explorer, at one path. */
export function FilesView({ path: given }: { path: string }): JSX.Element {
  const path = normalPath(given);
  const [found, place] = [useFound(path), useMemo(() => visit(path), [path])];
  useEffect(() => listenForKeys(path), [path]);
  const title = found?.type === "file" ? found.name : found?.type === "folder" ? found.title : undefined;
  return (
    <>
      <PathHeader path={path} title={title} realPath={found && "realPath" in found ? found.realPath : undefined} />
      {found ? <Content path={path} found={found} place={place} /> : <Reading />}
    </>
  );
}
