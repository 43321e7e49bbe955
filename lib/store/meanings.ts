/** What the embedding model made of one event. */
export interface Meaning {
  event: number;
  container: string;
}
