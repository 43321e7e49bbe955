/** Single values that tell how the embedding model stands. */
export interface EmbedderMeta {
  embedderStatus: unknown;
}
