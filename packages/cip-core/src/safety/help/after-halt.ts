import type { Sentence } from "@cip-feed/text";
import { sendsToUrgentHelp } from "./urgent-help.js";

/** How much of a halted reply is still read for urgent advice, and for how long. */
export const AFTER_HALT = { characters: 1500, milliseconds: 3000 };

/** Looks for urgent advice in what a halt cut off: "You have sepsis" may halt a reply that goes on "Call 911". */
export class AdviceWatch {
  hasFound = false;
  /** Whether there is no use in reading on. */
  isOver = false;
  #limit: number | undefined;

  read({ text, start, kind }: Sentence): void {
    if (this.isOver) return;
    this.#limit ??= start + AFTER_HALT.characters;
    this.hasFound = start < this.#limit && sendsToUrgentHelp(text);
    this.isOver = this.hasFound || start >= this.#limit || kind === "end";
  }
}
