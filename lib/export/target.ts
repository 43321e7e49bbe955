export interface Written {
  /** Files that were in the way, or are no longer exported, and stay because Baton did not write them as they are. */
  spared: string[];
  zip?: File;
}

/** Where an export's files go. Several may be written at once. */
export interface Target {
  write(path: string, content: Blob): Promise<void>;
  /** `isWhole` is false after a failure or a cancel. */
  close(isWhole: boolean): Promise<Written>;
}
