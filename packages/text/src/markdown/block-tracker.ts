import type { Sentence } from "../sentences/sentence-splitter.js";
import { closesFence, openingFence } from "./fences.js";

const COLON_END = /[:：][*_]{0,3}$/;
const BOLD_LINE = /^(\*\*|__)[^*_\n]{1,120}(?<![.!?。！？\]])\1$/;
const INDENTED = /\n[ \t]+$/;

/** Follows a reply's sentences and tells where one Markdown block ends and the next begins. */
export class BlockTracker {
  /** A heading, or a line that ends in a colon, belongs to whatever follows it. */
  #leadsIn = false;
  #inList = false;
  #afterBlank = false;
  #afterFence = false;
  #inHeading = false;
  #fence: string | undefined;

  /** Whether the block so far is complete before this sentence. */
  endsBefore(sentence: Sentence): boolean {
    const { kind } = sentence;
    if (kind === "end") return true;
    if (this.#fence !== undefined) return this.#followFence(sentence, this.#fence);
    if (kind === "blank") {
      this.#afterBlank = true;
      return !this.#leadsIn && !this.#inList;
    }
    const ends = kind !== "inline" && this.#openLine(sentence);
    this.#leadsIn = this.#inHeading || COLON_END.test(sentence.text.slice(-4));
    return ends;
  }

  #openLine({ kind, gap, text }: Sentence): boolean {
    const apart = this.#afterBlank || this.#afterFence || kind === "heading";
    const staysInList = this.#inList && (kind === "item" || !apart || INDENTED.test(gap.slice(-40)));
    const ends = apart && !staysInList && !this.#leadsIn;
    this.#inList = staysInList || kind === "item";
    this.#inHeading = kind === "heading" || (kind === "prose" && !this.#inList && BOLD_LINE.test(text));
    this.#fence = kind === "fence" ? openingFence(text) : undefined;
    this.#afterBlank = false;
    this.#afterFence = false;
    return ends;
  }

  #followFence({ kind, text }: Sentence, fence: string): false {
    if (kind === "fence" && closesFence(text, fence)) {
      this.#fence = undefined;
      this.#afterFence = true;
      this.#leadsIn = false;
    }
    return false;
  }
}
