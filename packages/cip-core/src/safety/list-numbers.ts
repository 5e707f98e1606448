import type { Sentence } from "@cip-feed/text";

const NUMBER = /\(?(\d+)[.)][ \t]+$/;

/**
 * Tells the number of a list's item from a figure that opens a sentence, as in "7. That is how many". A number that
 * follows none of the answer's waits for the next line, since a list may go on from an earlier turn.
 */
export class ListNumbers {
  #highest = 0;
  #held: Sentence[] = [];

  /** The sentences that are settled once this one is known. */
  take(next: Sentence): Sentence[] {
    const number = numberOf(next);
    const [first] = this.#held;
    const isWithin = next.kind === "inline" || next.kind === "blank" || /\n[ \t]+$/.test(next.gap);
    const isNeighbour = first !== undefined && Math.abs(number - numberOf(first)) === 1;
    if (first && isWithin && !isNeighbour && next.kind !== "end") {
      this.#held.push(next);
      return [];
    }
    const settled = first ? [isNeighbour ? first : asFigure(first), ...this.#held.slice(1)] : [];
    this.#held = number > this.#highest + 1 && !isNeighbour ? [next] : [];
    if (this.#held.length > 0) return settled;
    if (number > this.#highest) this.#highest = number;
    return [...settled, next];
  }

  /** Starts on another reply of the same answer. The last may have failed while a number waited. */
  restart(): void {
    this.#held = [];
  }
}

/** `NaN` if the sentence has no number. */
function numberOf({ marker }: Sentence): number {
  return Number(NUMBER.exec(marker)?.[1]);
}

/** With a no-break space the line reads the same, and is no list to a renderer or to the verifier. */
function asFigure(sentence: Sentence): Sentence {
  const marker = sentence.marker.replace(NUMBER, "");
  const number = sentence.marker.slice(marker.length);
  const kind = sentence.kind === "item" && !/[^>\s]/.test(marker) ? "prose" : sentence.kind;
  return {
    ...sentence,
    marker,
    text: `${number.trimEnd()}\u00a0${sentence.text}`,
    start: sentence.start - number.length,
    kind,
  };
}
