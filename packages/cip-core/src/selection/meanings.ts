import { CipError } from "../errors.js";
import { unlessAborted } from "../llm/abort.js";
import type { Embedder } from "../llm/embedder.js";
import type { Scaffold } from "../scaffold/scaffold.js";
import { MeaningIndex, toUnitLength } from "./meaning-index.js";

const TEXTS_PER_CALL = 32;
/** Words can choose at once, so a call that takes longer than this is not worth waiting for. */
const CALL_TIMEOUT_MS = 5000;
/** The start of a text shows its topic, and small models take no more. */
const MOST_CHARACTERS = 1000;

/** Asks an embedder how close a question is to each scaffold. A scaffold's texts are embedded once; no question is kept. */
export class Meanings {
  readonly #embedder: Embedder;
  readonly #vectors = new Map<string, Float32Array>();
  readonly #indexes = new WeakMap<readonly Scaffold[], Promise<MeaningIndex>>();
  #dimensions: number | undefined;

  constructor(embedder: Embedder) {
    if (typeof embedder?.embed !== "function")
      throw new CipError(
        "invalid_option",
        "An embedder needs a method embed(texts), which gives a vector for each text.",
      );
    this.#embedder = embedder;
  }

  /** For each scaffold, in order. */
  async similarities(
    question: string,
    scaffolds: readonly Scaffold[],
    signal: AbortSignal | undefined,
  ): Promise<number[]> {
    // Requests share the index, so one that is aborted only stops waiting for it.
    const index = await unlessAborted(this.#indexOf(scaffolds), signal);
    const [vector] = await this.#embed([question], signal);
    return index.similarities(vector as Float32Array);
  }

  #indexOf(scaffolds: readonly Scaffold[]): Promise<MeaningIndex> {
    let index = this.#indexes.get(scaffolds);
    if (!index) {
      index = this.#buildIndex(scaffolds);
      this.#indexes.set(scaffolds, index);
      index.catch(() => this.#indexes.delete(scaffolds));
    }
    return index;
  }

  async #buildIndex(scaffolds: readonly Scaffold[]): Promise<MeaningIndex> {
    const texts = scaffolds.map(textsOf);
    const missing = [...new Set(texts.flat())].filter((text) => !this.#vectors.has(text));
    for (let start = 0; start < missing.length; start += TEXTS_PER_CALL) {
      const batch = missing.slice(start, start + TEXTS_PER_CALL);
      for (const [at, vector] of (await this.#embed(batch)).entries()) this.#vectors.set(batch[at] as string, vector);
    }
    return new MeaningIndex(texts.map((own) => own.map((text) => this.#vectors.get(text) as Float32Array)));
  }

  async #embed(texts: readonly string[], signal?: AbortSignal): Promise<Float32Array[]> {
    const timeout = new AbortController();
    const timer = setTimeout(() => timeout.abort(), CALL_TIMEOUT_MS);
    const either = signal ? AbortSignal.any([signal, timeout.signal]) : timeout.signal;
    try {
      const starts = texts.map((text) => text.slice(0, MOST_CHARACTERS));
      const vectors = await unlessAborted(Promise.resolve(this.#embedder.embed(starts, { signal: either })), either);
      return this.#checked(Array.from(vectors, toUnitLength), texts.length);
    } catch (error) {
      if (!timeout.signal.aborted) throw error;
      throw new CipError("provider_timeout", `It gave no answer within ${CALL_TIMEOUT_MS} ms.`);
    } finally {
      clearTimeout(timer);
    }
  }

  #checked(vectors: Float32Array[], count: number): Float32Array[] {
    const dimensions = this.#dimensions ?? vectors[0]?.length;
    const isSound = (vector: Float32Array): boolean => vector.length === dimensions && vector.every(Number.isFinite);
    if (!dimensions || vectors.length !== count || !vectors.every(isSound))
      throw new CipError(
        "provider_bad_response",
        "It must give one vector of numbers for each text, all of one length.",
      );
    this.#dimensions = dimensions;
    return vectors;
  }
}

function textsOf({ applicability, description }: Scaffold): string[] {
  return [...applicability.intentSignals, description];
}
