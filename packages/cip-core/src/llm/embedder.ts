/** A model that turns texts into vectors, which lie close together where the texts mean much the same. */
export interface Embedder {
  /** One vector for each text, in order and all of one length. There may be thousands of texts. */
  embed(texts: readonly string[], options?: { readonly signal?: AbortSignal }): Promise<readonly ArrayLike<number>[]>;
}
