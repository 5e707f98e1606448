import { paragraphBreak, type Sentence } from "@cip-feed/text";

const CITATION = /\[[A-Z]\d[^[\]]{0,60}\]/g;

/**
 * Joins several replies into one answer. A model that is asked to go on may repeat what the reader already has, and
 * cannot know the white space that its first words need.
 */
export class Splice {
  /** How often each statement was given in earlier replies. */
  #earlier = new Map<string, number>();
  readonly #given: string[] = [];
  #replaced: Sentence | undefined;
  #isContinuation = false;
  #hasNews = false;
  #hasRepeated = false;

  /** Starts on the next reply. Its first new statement takes the place of `replaced`, or else opens a paragraph. */
  begin(replaced?: Sentence): void {
    this.#earlier = new Map();
    for (const key of this.#given.map(keyOf)) this.#earlier.set(key, (this.#earlier.get(key) ?? 0) + 1);
    this.#replaced = replaced;
    this.#isContinuation = replaced !== undefined || this.#given.length > 0;
    this.#hasNews = false;
    this.#hasRepeated = false;
  }

  /** The sentence as it fits on to `answer`, or nothing if the reader has it already. */
  fit(sentence: Sentence, answer: string): Sentence | undefined {
    if (!this.#isContinuation) return sentence;
    if (sentence.kind === "blank") return this.#hasNews ? sentence : undefined;
    if (this.#isRepeat(sentence)) return undefined;
    if (this.#hasNews) return sentence;
    this.#hasNews = true;
    if (this.#replaced) return inPlaceOf(this.#replaced, sentence, answer);
    // A reply that starts over brings its own layout.
    return this.#hasRepeated ? sentence : { ...sentence, gap: paragraphBreak(answer) };
  }

  /** Notes a sentence that went through the gate. */
  given({ text }: Sentence): void {
    if (text !== "") this.#given.push(text);
  }

  /** Rows, items and fences recur in any answer, so they count as repeats only before the first new statement. */
  #isRepeat({ text, kind }: Sentence): boolean {
    if (this.#hasNews && kind !== "prose" && kind !== "inline") return false;
    const key = keyOf(text);
    const count = this.#earlier.get(key) ?? 0;
    if (count === 0) return false;
    this.#earlier.set(key, count - 1);
    this.#hasRepeated = true;
    return true;
  }
}

/** The one of these sentences that says the same as `sentence`. */
export function sameAs(sentence: Sentence, others: readonly Sentence[]): Sentence | undefined {
  const key = keyOf(sentence.text);
  return others.find(({ text }) => text !== "" && keyOf(text) === key);
}

function keyOf(text: string): string {
  return text
    .replace(CITATION, "")
    .replace(/[\s*]+/g, "")
    .toLowerCase();
}

/** A list keeps its numbers, whichever the model writes. */
function inPlaceOf(replaced: Sentence, sentence: Sentence, answer: string): Sentence {
  const { gap, marker, kind } = replaced;
  const needsOwnLine = sentence.marker !== "" || sentence.kind === "row" || sentence.kind === "fence";
  if (kind === "item" && (sentence.kind === "item" || !needsOwnLine)) return { ...sentence, gap, marker, kind };
  if (!needsOwnLine) return { ...sentence, gap, kind: kind === "inline" ? kind : "prose" };
  return { ...sentence, gap: answer === "" || gap.includes("\n") ? gap : "\n" };
}
