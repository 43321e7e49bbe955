/** What the embedding model made of one event. */
export interface Meaning {
  event: number;
  container: string;
  /** Of the event as a whole. */
  vector: Int8Array;
  /** Of each sentence that can change the state, by a hash of its text. */
  sentences: Map<string, Int8Array>;
}
