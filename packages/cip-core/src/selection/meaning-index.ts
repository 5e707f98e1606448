/** The closest single text counts for this share of a likeness, and the centre of all texts for the rest. */
const NEAREST_SHARE = 0.3;
/** So many of a scaffold's texts are enough to measure how alike they are. */
const SAMPLE = 12;
/** Stands in for the measured scale where scaffolds have few texts, with the weight of this many texts. */
const USUAL_SCALE = { value: 0.6, texts: 5 };
const SMALLEST_SCALE = 0.1;

/** The vectors of one scaffold's texts, and their centre. All have length 1. */
interface Topic {
  readonly texts: readonly Float32Array[];
  readonly centre: Float32Array;
}

/**
 * Compares a question's embedding with those of each scaffold's texts. Every model has its own range of cosines, so
 * the range is measured on the scaffolds: how alike their texts are across scaffolds, and within one.
 */
export class MeaningIndex {
  readonly #topics: readonly Topic[];
  readonly #across: number;
  /** How far the likeness within a scaffold lies above that across them. */
  readonly #scale: number;

  /** Takes the vectors of each scaffold's texts. */
  constructor(texts: readonly (readonly Float32Array[])[]) {
    this.#topics = texts.map(toTopic);
    this.#across = meanCosineAcross(texts);
    const within = texts.flatMap(likenessesWithin);
    const measured = within.reduce((sum, value) => sum + value - this.#across, 0);
    const assumed = USUAL_SCALE.texts * USUAL_SCALE.value * (1 - this.#across);
    this.#scale = Math.max(SMALLEST_SCALE, (measured + assumed) / (within.length + USUAL_SCALE.texts));
  }

  /** By scaffold: 0 for a question as unlike it as other scaffolds are, and 1 for one as like it as its own signals. */
  similarities(question: Float32Array): number[] {
    return this.#topics.map((topic) => Math.max(0, (likeness(question, topic) - this.#across) / this.#scale));
  }
}

function toTopic(texts: readonly Float32Array[]): Topic {
  return { texts, centre: toUnitLength(sumOf(texts)) };
}

function likeness(vector: Float32Array, { texts, centre }: Topic): number {
  const nearest = texts.reduce((best, text) => Math.max(best, dot(text, vector)), 0);
  return NEAREST_SHARE * nearest + (1 - NEAREST_SHARE) * dot(centre, vector);
}

/** For some of a scaffold's texts, how like the others each is. */
function likenessesWithin(texts: readonly Float32Array[]): number[] {
  if (texts.length < 2) return [];
  return texts.slice(0, SAMPLE).map((text, at) => likeness(text, toTopic(texts.filter((_, other) => other !== at))));
}

/** Of all pairs of texts from different scaffolds. A sum's squared length is the sum of its pairs' dot products. */
function meanCosineAcross(texts: readonly (readonly Float32Array[])[]): number {
  const sums = texts.map(sumOf);
  const whole = sumOf(sums);
  const total = sums.reduce((rest, sum) => rest - dot(sum, sum), dot(whole, whole));
  const pairs = texts.reduce((rest, { length }) => rest - length ** 2, texts.flat().length ** 2);
  return total / pairs;
}

export function toUnitLength(vector: ArrayLike<number>): Float32Array {
  const values = Float32Array.from(vector);
  const length = Math.sqrt(dot(values, values)) || 1;
  return values.map((value) => value / length);
}

function sumOf(vectors: readonly Float32Array[]): Float32Array {
  const sum = new Float32Array(vectors[0]?.length ?? 0);
  for (const vector of vectors)
    for (let at = 0; at < sum.length; at++) sum[at] = (sum[at] as number) + (vector[at] as number);
  return sum;
}

function dot(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += (a[at] as number) * (b[at] as number);
  return sum;
}
