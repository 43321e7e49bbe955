export interface LinkStatus {
  stage: "connected" | "noHost" | "failed";
  /** The browser's words. */
  detail?: string;
}
