import { DEFAULT_TUNING } from "./params.js";
import type { Phrase } from "./phrase-index.js";
import { Postings, type Profile } from "./postings.js";
import { addToProfile, signalProfile, topicVector } from "./profiles.js";
import type { Vocabulary } from "./vocabulary.js";

const MOST_PASSES = 6;
/** Bounds the time that indexing takes. Past this many signals, no pass is made. */
const MOST_EXAMPLES_READ = 120_000;
const SHARPNESS = 22;
const STEP = 0.025;
/** A signal is part of its own scaffold's profile, so it must win by this much to stand for a new question. */
const HANDICAP = 0.2;
/** A scaffold that is this far behind has odds too small to count. */
const NO_RIVAL = 0.3;
const SMALLEST_CORRECTION = 0.02;

/**
 * Indexes each scaffold's signals, with weight shifted to the words that tell similar scaffolds apart, by a few passes
 * of softmax regression. A pass reads the index of the one before, so the order of registration favours no scaffold.
 */
export function indexSignals(
  signals: readonly (readonly Phrase[])[],
  descriptions: Postings,
  vocabulary: Vocabulary,
): Postings {
  const { meso, macro } = DEFAULT_TUNING.layerWeights;
  const profiles = signals.map((own) => signalProfile(own.map(({ words }) => vocabulary.vectorOf(words))));
  const examples = signals.flat();
  const passes = Math.min(MOST_PASSES, Math.floor(MOST_EXAMPLES_READ / examples.length));
  let index = new Postings(profiles);
  for (let pass = 0; pass < passes; pass++) {
    for (const { scaffold, words } of examples) {
      const vector = vocabulary.vectorOf(words);
      const scores = descriptions.dotProducts(topicVector(words, vocabulary), macro / meso, index.dotProducts(vector));
      scores.set(scaffold, (scores.get(scaffold) ?? 0) - HANDICAP);
      for (const [other, error] of errorsOf(scores, scaffold))
        addToProfile(profiles[other] as Profile, vector, STEP * error);
    }
    index = new Postings(profiles);
  }
  return index;
}

/** By scaffold, how far its probability lies below what it should be. */
function errorsOf(scores: ReadonlyMap<number, number>, right: number): [number, number][] {
  const own = scores.get(right) as number;
  const rivals: [number, number][] = [];
  for (const [scaffold, score] of scores)
    if (score >= own - NO_RIVAL) rivals.push([scaffold, Math.exp(SHARPNESS * Math.min(1, score))]);
  const total = rivals.reduce((sum, [, odds]) => sum + odds, 0);
  return rivals
    .map(([scaffold, odds]): [number, number] => [scaffold, Number(scaffold === right) - odds / total])
    .filter(([, error]) => Math.abs(error) >= SMALLEST_CORRECTION);
}
