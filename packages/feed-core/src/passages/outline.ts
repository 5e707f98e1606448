import type { Part, Prose } from "./page-parts.js";

/** Every passage repeats its headings, so a long one is cut. */
const MAX_LENGTH = 120;

/** Follows which headings the parts of a source stand under. */
export class Outline {
  #headings: Prose[] = [];
  #leadIn: Prose | undefined;
  #leadInHasBody = false;

  /** Takes the next part, and gives the headings above it, outermost first. */
  enter(part: Part): string[] {
    if (part.kind === "heading") this.#headings = this.#headings.filter(({ level = 0 }) => level < (part.level ?? 0));
    const endsLeadIn = part.kind === "break" ? this.#leadInHasBody : part.kind === "heading" || part.kind === "lead-in";
    if (endsLeadIn) this.#leadIn = undefined;
    const above = this.#leadIn ? [...this.#headings, this.#leadIn] : this.#headings;
    const texts = above.map(({ text }) => text.replace(/:$/, "").slice(0, MAX_LENGTH));
    if (part.kind === "heading") this.#headings.push(part);
    if (part.kind === "lead-in") this.#leadIn = part;
    if (part.kind !== "break") this.#leadInHasBody = part.kind !== "lead-in";
    return texts;
  }
}
