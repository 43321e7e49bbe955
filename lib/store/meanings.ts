/** What the embedding model made of one event. */
export interface Meaning {
  event: number;
  container: string;
  /** Of unit length. */
  vector: Float32Array;
}
