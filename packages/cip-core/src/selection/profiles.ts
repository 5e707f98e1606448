import { DEFAULT_TUNING } from "./params.js";
import { type Postings, Tally } from "./postings.js";
import { UNKNOWN, type Vector, type Vocabulary, type Word } from "./vocabulary.js";

/** An intent signal, as the signal layer and the description layer would each see it as a question. */
export interface Example {
  readonly scaffold: number;
  readonly vector: Vector;
  readonly topic: Vector;
}

/** A description counts as this much longer, squared, so that one of two words is not a perfect match for either. */
const DESCRIPTION_PADDING = 300;
const MOST_PASSES = 6;
const MOST_EXAMPLES_READ = 120_000;
const SHARPNESS = 22;
const STEP = 0.025;
/** A signal is part of its own scaffold's profile, so it must win by this much to stand for a new question. */
const HANDICAP = 0.2;
const SMALLEST_CORRECTION = 0.02;

/** The centre of a scaffold's signals. The square root keeps a word that all of them repeat from drowning the rest. */
export function signalProfile(vectors: readonly Vector[]): Map<number, number> {
  const sums = new Map<number, number>();
  let total = 0;
  for (const { features, weights } of vectors) {
    features.forEach((feature, at) => {
      sums.set(feature, (sums.get(feature) ?? 0) + (weights[at] as number));
      total += weights[at] as number;
    });
  }
  for (const [feature, sum] of sums) sums.set(feature, Math.sqrt(sum / total));
  return sums;
}

export function descriptionProfile(words: readonly Word[], vocabulary: Vocabulary): Map<number, number> {
  const { features, weights } = topicVector(words, vocabulary, DESCRIPTION_PADDING);
  return new Map(features.map((feature, at) => [feature, weights[at] as number]));
}

/** The stems of the words that can name a topic. */
export function topicVector(words: readonly Word[], vocabulary: Vocabulary, padding = 0): Vector {
  const features: number[] = [];
  const weights: number[] = [];
  const seen = new Set<number>();
  let squares = padding;
  for (const word of words) {
    if (word.kind === "function" || seen.has(word.stem)) continue;
    const weight = vocabulary.weightOf(word);
    squares += weight * weight;
    if (word.stem === UNKNOWN) continue;
    seen.add(word.stem);
    features.push(word.stem);
    weights.push(weight);
  }
  return { features, weights: weights.map((weight) => weight / Math.sqrt(squares)) };
}

/**
 * Shifts weight to the words that tell similar scaffolds apart, by a few passes of softmax regression on the signals.
 * A pass reads every signal before it changes anything, so the order of registration favours no scaffold.
 */
export function sharpen(
  signals: Postings,
  descriptions: Postings,
  examples: readonly Example[],
  scaffolds: number,
): void {
  const { meso, macro } = DEFAULT_TUNING.layerWeights;
  const tally = new Tally(scaffolds);
  const passes = Math.min(MOST_PASSES, Math.floor(MOST_EXAMPLES_READ / examples.length));
  for (let pass = 0; pass < passes; pass++) {
    const corrections = examples.map((example) => {
      signals.accumulate(example.vector, tally);
      descriptions.accumulate(example.topic, tally, macro / meso);
      tally.add(example.scaffold, -HANDICAP);
      const errors = errorsOf(tally, example.scaffold);
      tally.clear();
      return { vector: example.vector, errors };
    });
    for (const { vector, errors } of corrections) {
      for (const [scaffold, error] of errors) signals.nudge(scaffold, vector, STEP * error);
    }
  }
}

/** By scaffold, how far its probability lies below what it should be. */
function errorsOf({ touched, sums }: Tally, right: number): [number, number][] {
  const odds = Float64Array.from(touched).map((scaffold) =>
    Math.exp(SHARPNESS * Math.min(1, sums[scaffold] as number)),
  );
  const total = odds.reduce((sum, value) => sum + value, 0);
  const errors: [number, number][] = [];
  touched.forEach((scaffold, at) => {
    const error = Number(scaffold === right) - (odds[at] as number) / total;
    if (Math.abs(error) >= SMALLEST_CORRECTION) errors.push([scaffold, error]);
  });
  return errors;
}
