import type { Tally } from "./tally.js";
import type { Vector } from "./vocabulary.js";

/** A feature that more scaffolds share says little, and keeping only its strongest bounds the cost of a word. */
const MOST_SCAFFOLDS_PER_FEATURE = 64;

/** A scaffold's weights by feature. */
export type Profile = Map<number, number>;

/** An inverted index: for each feature, the scaffolds that have it and with what weight. */
export class Postings {
  // Flat arrays, since selection's time goes to fetching these from memory.
  readonly #starts: Int32Array;
  readonly #scaffolds: Uint16Array;
  readonly #weights: Float32Array;

  constructor(profiles: readonly Profile[], features: number) {
    const counts = new Int32Array(features);
    for (const profile of profiles)
      for (const feature of profile.keys()) counts[feature] = (counts[feature] as number) + 1;
    let total = 0;
    this.#starts = new Int32Array(features + 1).map((_, feature) => {
      total += Math.min(counts[feature - 1] ?? 0, MOST_SCAFFOLDS_PER_FEATURE);
      return total;
    });
    this.#scaffolds = new Uint16Array(total);
    this.#weights = new Float32Array(total);
    const weakest = this.#starts.slice();
    profiles.forEach((profile, scaffold) => {
      for (const [feature, weight] of profile) {
        const place = weakest[feature] as number;
        if (Math.abs(Math.fround(weight)) <= Math.abs(this.#weights[place] as number)) continue;
        this.#scaffolds[place] = scaffold;
        this.#weights[place] = weight;
        weakest[feature] = this.#weakestPlace(feature);
      }
    });
  }

  /** Adds to each scaffold's sum its dot product with the vector, times `scale`. */
  accumulate({ features, weights }: Vector, tally: Tally, scale = 1): void {
    for (let at = 0; at < features.length; at++) {
      const feature = features[at] as number;
      const start = this.#starts[feature] as number;
      const end = this.#starts[feature + 1] as number;
      tally.addRange(this.#scaffolds, this.#weights, start, end, (weights[at] as number) * scale);
    }
  }

  /** An empty place while there is one. Of equal weights, the latest scaffold's gives way. */
  #weakestPlace(feature: number): number {
    let weakest = this.#starts[feature] as number;
    let least = Infinity;
    for (let place = weakest; place < (this.#starts[feature + 1] as number) && least > 0; place++) {
      const strength = Math.abs(this.#weights[place] as number);
      if (strength <= least) [weakest, least] = [place, strength];
    }
    return weakest;
  }
}
