import type { Vector } from "./vocabulary.js";

/** A feature that more scaffolds share says little, and keeping only its strongest bounds the cost of a word. */
const MOST_SCAFFOLDS_PER_FEATURE = 64;

/** A scaffold's weights by feature. */
export type Profile = Map<number, number>;

interface Posting {
  readonly scaffold: number;
  readonly weight: number;
}

/** An inverted index: for each feature, the scaffolds that have it and with what weight. */
export class Postings {
  readonly #byFeature = new Map<number, Posting[]>();

  constructor(profiles: readonly Profile[]) {
    for (const [scaffold, profile] of profiles.entries()) {
      for (const [feature, weight] of profile) {
        const postings = this.#byFeature.get(feature);
        if (postings) postings.push({ scaffold, weight });
        else this.#byFeature.set(feature, [{ scaffold, weight }]);
      }
    }
    for (const postings of this.#byFeature.values()) {
      if (postings.length <= MOST_SCAFFOLDS_PER_FEATURE) continue;
      postings.sort((a, b) => Math.abs(b.weight) - Math.abs(a.weight)).splice(MOST_SCAFFOLDS_PER_FEATURE);
    }
  }

  /** Adds to `sums`, for each scaffold that shares a feature with the vector, their dot product times `scale`. */
  dotProducts({ features, weights }: Vector, scale = 1, sums: Map<number, number> = new Map()): Map<number, number> {
    for (const [at, feature] of features.entries()) {
      const factor = scale * (weights[at] as number);
      for (const { scaffold, weight } of this.#byFeature.get(feature) ?? [])
        sums.set(scaffold, (sums.get(scaffold) ?? 0) + factor * weight);
    }
    return sums;
  }
}
