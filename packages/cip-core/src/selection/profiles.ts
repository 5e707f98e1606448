import type { Profile } from "./postings.js";
import { UNKNOWN, type Vector, type Vocabulary, type Word } from "./vocabulary.js";

/** A description counts as this much longer, squared, so that one of two words is not a perfect match for either. */
const DESCRIPTION_PADDING = 300;

/** The centre of a scaffold's signals. The square root keeps a word that all of them repeat from drowning the rest. */
export function signalProfile(vectors: readonly Vector[]): Profile {
  const profile: Profile = new Map();
  for (const vector of vectors) addToProfile(profile, vector, 1);
  const total = [...profile.values()].reduce((sum, weight) => sum + weight, 0);
  for (const [feature, sum] of profile) profile.set(feature, Math.sqrt(sum / total));
  return profile;
}

/** Moves a profile toward the vector, or away from it where `amount` is negative. */
export function addToProfile(profile: Profile, { features, weights }: Vector, amount: number): void {
  features.forEach((feature, at) => {
    profile.set(feature, (profile.get(feature) ?? 0) + amount * (weights[at] as number));
  });
}

export function descriptionProfile(words: readonly Word[], vocabulary: Vocabulary): Profile {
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
