import type { IFileSystem } from "just-bash/browser";
import type { LocalFileSystem } from "./local-file-system";
import { isLocal } from "./local-folders";
import { parentOf } from "./local-writes";
import { MountError } from "./mount-error";

interface Step {
  /** The path below the source, which is also the path below the destination. */
  below: string;
  kind: "file" | "folder" | "link";
}

const folded = (path: string): string => path.normalize("NFC").toLowerCase();

/** `cp` and `mv` where either end is a local folder. `fs` is the whole filesystem. */
export class Transfer {
  constructor(
    private readonly fs: IFileSystem,
    private readonly local: LocalFileSystem,
    private readonly source: string,
    private readonly destination: string,
  ) {}

  /** Everything is listed before anything is written, a folder before what it holds. */
  private async plan(below = "", steps: Step[] = []): Promise<Step[]> {
    const path = this.source + below;
    const { isDirectory, isSymbolicLink } = await (below ? this.fs.lstat(path) : this.fs.stat(path));
    steps.push({ below, kind: isSymbolicLink ? "link" : isDirectory ? "folder" : "file" });
    if (isDirectory) for (const name of await this.fs.readdir(path)) await this.plan(`${below}/${name}`, steps);
    return steps;
  }

  /** One folder can be mounted twice, so two paths can be one file, or one inside the other. */
  private async checkApart(): Promise<void> {
    const { local, source, destination } = this;
    if (!isLocal(source) || !isLocal(destination)) return;
    const [from, to] = [await local.find(source), await local.findIfThere(destination)];
    const isInside = from.kind === "directory" && (await from.resolve(to ?? (await local.find(parentOf(destination)))));
    // On a disk that ignores case, `mv a.txt A.txt` would write the file over itself and then delete it.
    const isSame = to && (folded(source) === folded(destination) || (await from.isSameEntry(to)));
    if (isInside || isSame) throw new MountError("EINVAL", destination);
  }

  private async copyFile(from: string, to: string): Promise<void> {
    // From one local folder to another the bytes never pass through the shell, so any size will do.
    if (isLocal(from) && isLocal(to)) await this.local.write(to, await this.local.file(from));
    else await this.fs.writeFile(to, await this.fs.readFileBuffer(from));
  }

  private async carryOut(steps: Step[]): Promise<void> {
    await this.checkApart();
    for (const { below, kind } of steps) {
      const [from, to] = [this.source + below, this.destination + below];
      if (kind === "folder") await this.fs.mkdir(to, { recursive: true });
      else if (kind === "file") await this.copyFile(from, to);
    }
    // A local folder can't hold a link. Like `cp` on such a disk, this copies the rest and then says so.
    const link = steps.find(({ kind }) => kind === "link");
    if (link) throw new MountError("EPERM", this.destination + link.below);
  }

  async copy(isRecursive: boolean): Promise<void> {
    if (isLocal(this.destination)) this.local.checkWritable(this.destination);
    if (!isRecursive && (await this.fs.stat(this.source)).isDirectory) throw new MountError("EISDIR", this.source);
    await this.carryOut(await this.plan());
  }

  /** Deletes only what it copied: the browser hides links and some names, and a folder that holds one stays. */
  async move(): Promise<void> {
    if (isLocal(this.source)) this.local.checkRemovable(this.source);
    else if (!this.source.startsWith("/tmp/")) throw new MountError("EROFS", this.source);
    if (isLocal(this.destination)) this.local.checkWritable(this.destination);
    if ((await this.fs.lstat(this.source)).isSymbolicLink) throw new MountError("EPERM", this.destination);
    const steps = await this.plan();
    await this.carryOut(steps);
    for (const { below } of steps.toReversed()) await this.fs.rm(this.source + below);
  }
}
