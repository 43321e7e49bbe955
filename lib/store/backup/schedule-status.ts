import type { FaultPhrase } from "../../text/fault";

/** A file that a scheduled backup wrote. `download` is the browser's id for it. */
export interface BackupFile {
  download: number;
  path: string;
  /** Of its contents, without the time at which it was made. */
  digest: string;
}

export interface BackupFailure {
  kind: "permission" | "noSpace" | "folder" | "unanswered" | "other";
  detail?: string;
  phrase?: FaultPhrase;
}

export interface ScheduleStatus {
  /** The oldest first. */
  files: BackupFile[];
  /** When the latest file was made, or was last found to hold all there is. */
  checkedAt?: number;
  triedAt?: number;
  /** Of the last try. */
  failure?: BackupFailure;
}
