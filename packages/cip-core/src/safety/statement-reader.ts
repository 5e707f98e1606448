import { type Sentence, SentenceSplitter, splitSentences } from "@cip-feed/text";
import type { ListNumbers } from "./list-numbers.js";

/** Braces that stay open for longer than this hold no reference. */
const MAX_REFERENCE_LENGTH = 1000;

/** Cuts one reply into the sentences that the gate takes. */
export class StatementReader {
  readonly #splitter: SentenceSplitter;
  readonly #numbers: ListNumbers | undefined;
  /** A sentence that ended inside `{{…}}`, and waits for the rest. */
  #open: Sentence | undefined;

  /** `unfinished` are the wordings whose stop ends no sentence. `numbers` is given where figures are checked. */
  constructor(unfinished: readonly string[], numbers: ListNumbers | undefined) {
    this.#splitter = new SentenceSplitter(unfinished);
    this.#numbers = numbers;
    numbers?.restart();
  }

  /** The sentences that this chunk completes. */
  push(chunk: string): Sentence[] {
    const sentences: Sentence[] = [];
    this.#splitter.push(chunk, sentences);
    return this.#joined(sentences);
  }

  /** What is left. Of a reply that broke off, a sentence without its end is set apart: it may say the opposite of the whole. */
  end(brokeOff: boolean): { sentences: Sentence[]; unfinished?: string } {
    const rest: Sentence[] = [];
    this.#splitter.end(rest);
    const sentences = this.#joined(rest);
    const [last, end] = sentences.slice(-2);
    if (!brokeOff || !last || !end || last.kind === "blank" || isComplete(last, end.gap)) return { sentences };
    return { sentences: [...sentences.slice(0, -2), { ...end, gap: "" }], unfinished: last.text };
  }

  #joined(sentences: Sentence[]): Sentence[] {
    const numbers = this.#numbers;
    if (!numbers) return sentences;
    return sentences
      .flatMap((next) => numbers.take(next))
      .flatMap((next) => {
        const open = this.#open;
        this.#open = undefined;
        if (next.kind === "end" || next.kind === "blank") return open ? [open, next] : [next];
        const sentence = open ? { ...open, text: open.text + next.gap + next.marker + next.text } : next;
        if (!endsInBraces(sentence.text)) return [sentence];
        this.#open = sentence;
        return [];
      });
  }
}

function endsInBraces(text: string): boolean {
  return text.lastIndexOf("{{") > text.lastIndexOf("}}") && text.length <= MAX_REFERENCE_LENGTH;
}

/** A point after a digit may be a decimal point. */
function isComplete({ marker, text }: Sentence, after: string): boolean {
  if (endsInBraces(text) || (after === "" && /[\d}]\.$/.test(text))) return false;
  return splitSentences(`${marker}${text}${after} Next`)[0]?.text === text;
}
