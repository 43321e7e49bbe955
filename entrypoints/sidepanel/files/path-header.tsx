import type { JSX } from "preact";
import { foldersAbove, nameOf, topOf } from "@/lib/browser/files/paths";
import { MNT } from "@/lib/store/mounts";
import { CopyButton } from "@/lib/ui/copy-button";
import { t } from "@/lib/ui/translate";
import { MOUNT } from "@/lib/vfs/mount";
import { fileLink } from "../route";
import { ViewHeader } from "../view-header";

function Tops({ path }: { path: string }): JSX.Element {
  const top = (to: string, label: string): JSX.Element => (
    <a href={fileLink(to)} aria-current={to === path ? "page" : undefined}>
      {label} <code dir="ltr">{to}</code>
    </a>
  );
  return (
    <div class="files-tops">
      <h1 class="unseen">{t("files")}</h1>
      {top(MOUNT, t("filesHistory"))}
      {top(MNT, t("filesLocal"))}
    </div>
  );
}

/** Where the user is, and the ways up from there. */
export function PathHeader({
  path,
  title,
  realPath,
}: {
  path: string;
  title?: string;
  realPath?: string;
}): JSX.Element {
  const above = foldersAbove(path);
  const parent = above.at(-1);
  if (parent === undefined) return <Tops path={path} />;
  return (
    <>
      <ViewHeader title={title || nameOf(path)} back={fileLink(parent === "/" ? MOUNT : parent)}>
        <CopyButton label={t("filesCopyPath")} text={() => path} />
      </ViewHeader>
      <ol class="crumbs" dir="ltr" aria-label={t("filesPath")}>
        {above.map((folder) => (
          <li key={folder}>
            <a href={fileLink(folder)}>{folder === topOf(path) ? folder : nameOf(folder)}</a>
          </li>
        ))}
        <li aria-current="page">{nameOf(path)}</li>
        {realPath && realPath !== path && (
          <li class="real">
            <a href={fileLink(realPath)}>{realPath.replace(`${MOUNT}/`, "")}</a>
          </li>
        )}
      </ol>
    </>
  );
}
