import type { Phrase } from "./phrase-index.js";
import type { Tally } from "./tally.js";
import type { Vocabulary } from "./vocabulary.js";

/** A signal, with the share of it that a question holds. */
export interface Closest {
  readonly signal: Phrase | undefined;
  readonly coverage: number;
}

/** A scaffold's intent signals, laid end to end, with the share of its signal's weight that each word has. */
export class SignalSet {
  readonly #signals: readonly Phrase[];
  readonly #ends: Int32Array;
  readonly #stems: Int32Array;
  readonly #shares: Float32Array;

  constructor(signals: readonly Phrase[], vocabulary: Vocabulary) {
    let end = 0;
    this.#signals = signals;
    this.#ends = Int32Array.from(signals, ({ words }) => {
      end += words.length;
      return end;
    });
    this.#stems = Int32Array.from(signals.flatMap(({ words }) => words.map(({ stem }) => stem)));
    this.#shares = Float32Array.from(
      signals.flatMap(({ words }) => {
        const whole = words.reduce((sum, word) => sum + vocabulary.weightOf(word), 0);
        return words.map((word) => vocabulary.weightOf(word) / whole);
      }),
    );
  }

  /** The signal of which a question holds the greatest share. `asked` has a 1 for each stem of the question. */
  closest({ sums: asked }: Tally): Closest {
    const ends = this.#ends;
    const stems = this.#stems;
    const shares = this.#shares;
    let closest = -1;
    let coverage = 0;
    for (let signal = 0, at = 0; signal < ends.length; signal++) {
      let held = 0;
      for (; at < (ends[signal] as number); at++)
        held += (asked[stems[at] as number] as number) * (shares[at] as number);
      if (held <= coverage) continue;
      closest = signal;
      coverage = held;
    }
    return { signal: closest < 0 ? undefined : this.#signals[closest], coverage: Math.round(coverage * 1e4) / 1e4 };
  }
}
