/** A local folder that the user has put under `/mnt`. */
export interface Mount {
  id: string;
  /** Its folder's name in `/mnt`. */
  name: string;
  /** A copy is kept in the extension's own storage. A link leads to the folder on the disk. */
  kind: "copy" | "link";
  isWritable: boolean;
  handle: FileSystemDirectoryHandle;
}

export const readMounts = async (): Promise<Mount[]> => [];
