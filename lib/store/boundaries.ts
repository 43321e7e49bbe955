/** How far a chat has been compacted. */
export interface Boundary {
  container: string;
}

/** What stands in for a thread's covered messages in one chat. */
export interface Summary {
  container: string;
}
