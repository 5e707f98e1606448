import type { Vector } from "./vocabulary.js";

/** A feature that more scaffolds share says little, and keeping only its strongest bounds the cost of a word. */
const MOST_SCAFFOLDS_PER_FEATURE = 64;

interface Posting {
  readonly scaffolds: number[];
  readonly weights: number[];
}

/** A sum for each scaffold, which knows the scaffolds that have one, so that no step visits them all. */
export class Tally {
  readonly sums: Float64Array;
  readonly #touched: Int32Array;
  readonly #isTouched: Uint8Array;
  #count = 0;

  constructor(scaffolds: number) {
    this.sums = new Float64Array(scaffolds);
    this.#touched = new Int32Array(scaffolds);
    this.#isTouched = new Uint8Array(scaffolds);
  }

  get touched(): Int32Array {
    return this.#touched.subarray(0, this.#count);
  }

  add(scaffold: number, amount: number): void {
    this.sums[scaffold] = (this.sums[scaffold] as number) + amount;
    if (this.#isTouched[scaffold]) return;
    this.#isTouched[scaffold] = 1;
    this.#touched[this.#count++] = scaffold;
  }

  clear(): void {
    while (this.#count > 0) {
      const scaffold = this.#touched[--this.#count] as number;
      this.sums[scaffold] = 0;
      this.#isTouched[scaffold] = 0;
    }
  }
}

/** An inverted index: for each feature, the scaffolds that have it and with what weight. */
export class Postings {
  readonly #byFeature = new Map<number, Posting>();

  /** Takes each scaffold's weights by feature. */
  constructor(profiles: Iterable<ReadonlyMap<number, number>>) {
    let scaffold = 0;
    for (const profile of profiles) {
      for (const [feature, weight] of profile) this.#offer(feature, scaffold, weight);
      scaffold++;
    }
  }

  /** Adds to each scaffold's sum its dot product with the vector, times `scale`. */
  accumulate({ features, weights }: Vector, tally: Tally, scale = 1): void {
    for (let at = 0; at < features.length; at++) {
      const posting = this.#byFeature.get(features[at] as number);
      if (!posting) continue;
      const weight = (weights[at] as number) * scale;
      for (let entry = 0; entry < posting.scaffolds.length; entry++) {
        tally.add(posting.scaffolds[entry] as number, weight * (posting.weights[entry] as number));
      }
    }
  }

  /** Moves a scaffold toward the vector, or away from it where `amount` is negative. */
  nudge(scaffold: number, { features, weights }: Vector, amount: number): void {
    features.forEach((feature, at) => {
      const change = amount * (weights[at] as number);
      const posting = this.#byFeature.get(feature);
      const entry = posting?.scaffolds.indexOf(scaffold) ?? -1;
      if (posting && entry >= 0) posting.weights[entry] = (posting.weights[entry] as number) + change;
      else if (posting && posting.scaffolds.length < MOST_SCAFFOLDS_PER_FEATURE) this.#offer(feature, scaffold, change);
    });
  }

  #offer(feature: number, scaffold: number, weight: number): void {
    const posting = this.#byFeature.get(feature) ?? { scaffolds: [], weights: [] };
    this.#byFeature.set(feature, posting);
    const { scaffolds, weights } = posting;
    const entry =
      scaffolds.length < MOST_SCAFFOLDS_PER_FEATURE ? scaffolds.length : weights.indexOf(Math.min(...weights));
    if (weight <= (weights[entry] ?? -Infinity)) return;
    scaffolds[entry] = scaffold;
    weights[entry] = weight;
  }
}
