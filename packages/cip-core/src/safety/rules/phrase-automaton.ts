/** Characters that folding may drop or merge. The automaton steps over them, so it can read plain text as it is. */
const SKIPPED = " \t\n\v\f\r*_~`\"'[]\\>‘’“”";
/** Large alphabets share columns. That only adds candidates, and keeps the table small for CJK. */
const MAX_COLUMNS = 64;
/** Characters that read the same folded or not, but for case and the kind of dash. */
const PLAIN = `${SKIPPED}!#$%()+,-./:;=?@^{|}–—•€£0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ`;
const OTHER = 0;
const SKIP = 1;
const UNFOLDED = 2;
const FIRST_LETTER = 3;
const NONE: readonly number[] = [];

/** An Aho-Corasick automaton that names, in one pass, every phrase that a text may hold. */
export class PhraseAutomaton {
  readonly #columnOf = new Uint8Array(0x10000);
  /** The same for text that was not folded, where any character that folding might change is a reason to look closer. */
  readonly #rawColumnOf = new Uint8Array(0x10000).fill(UNFOLDED);
  readonly #width: number;
  /** A state is the offset of its row. One at which a phrase ends is stored with its bits flipped. */
  readonly #next: Int32Array;
  readonly #phrasesAt = new Map<number, number[]>();
  /** The longest suffix of a state at which a phrase ends. */
  readonly #shorter = new Map<number, number>();

  /** `phrases` are folded. */
  constructor(phrases: readonly string[]) {
    this.#width = this.#assignColumns(phrases);
    const rows = phrases.reduce((sum, phrase) => sum + phrase.length, 1);
    const next = new Int32Array(rows * this.#width);
    this.#next = next.slice(0, this.#buildTrie(phrases, next));
    this.#addFallbacks();
  }

  /** Whether a folded phrase has anything that can be looked for. */
  static canFind(phrase: string): boolean {
    return [...phrase].some((character) => !SKIPPED.includes(character));
  }

  /** Whether text that was not folded has a candidate, or needs folding before that can be told. */
  mayHold(text: string): boolean {
    const next = this.#next;
    const columnOf = this.#rawColumnOf;
    let state = 0;
    for (let at = 0; at < text.length && state >= 0; at++) {
      state = next[state + (columnOf[text.charCodeAt(at)] as number)] as number;
    }
    return state < 0;
  }

  /** The indices of the phrases whose characters occur in a row, spacing and marks aside. */
  candidates(text: string): readonly number[] {
    const next = this.#next;
    const columnOf = this.#columnOf;
    let reached: Set<number> | undefined;
    let state = 0;
    for (let index = 0; index < text.length; index++) {
      state = next[state + (columnOf[text.charCodeAt(index)] as number)] as number;
      if (state >= 0) continue;
      state = ~state;
      reached ??= new Set();
      reached.add(state);
    }
    return reached ? this.#phrasesOf(reached) : NONE;
  }

  #phrasesOf(reached: Set<number>): number[] {
    // A set's iterator also visits what is added on the way.
    for (const state of reached) reached.add(this.#shorter.get(state) ?? state);
    return [...reached].flatMap((state) => this.#phrasesAt.get(state) ?? NONE);
  }

  #assignColumns(phrases: readonly string[]): number {
    const columnOf = this.#columnOf;
    for (const character of SKIPPED) columnOf[character.charCodeAt(0)] = SKIP;
    let letters = 0;
    for (const phrase of phrases) {
      for (let index = 0; index < phrase.length; index++) {
        const code = phrase.charCodeAt(index);
        if (columnOf[code] === OTHER) columnOf[code] = FIRST_LETTER + (letters++ % (MAX_COLUMNS - FIRST_LETTER));
      }
    }
    for (const character of PLAIN) {
      const folded = character.toLowerCase().replace(/[–—]/, "-");
      this.#rawColumnOf[character.charCodeAt(0)] = columnOf[folded.charCodeAt(0)] as number;
    }
    return Math.min(letters + FIRST_LETTER, MAX_COLUMNS);
  }

  /** Returns the length of the table that was used. */
  #buildTrie(phrases: readonly string[], next: Int32Array): number {
    let used = this.#width;
    for (const [id, phrase] of phrases.entries()) {
      let state = 0;
      for (let index = 0; index < phrase.length; index++) {
        const column = this.#columnOf[phrase.charCodeAt(index)] as number;
        if (column === SKIP) continue;
        if (next[state + column] === 0) {
          next[state + column] = used;
          used += this.#width;
        }
        state = next[state + column] as number;
      }
      const ids = this.#phrasesAt.get(state);
      if (ids) ids.push(id);
      else this.#phrasesAt.set(state, [id]);
    }
    return used;
  }

  #addFallbacks(): void {
    const next = this.#next;
    const queue = [{ state: 0, fallback: 0 }];
    for (const { state, fallback } of queue) {
      for (let column = FIRST_LETTER; column < this.#width; column++) {
        const child = next[state + column] as number;
        const inherited = state === 0 ? 0 : (next[fallback + column] as number);
        if (child === 0) {
          next[state + column] = inherited;
          continue;
        }
        if (inherited < 0) this.#shorter.set(child, ~inherited);
        if (inherited < 0 || this.#phrasesAt.has(child)) next[state + column] = ~child;
        queue.push({ state: child, fallback: inherited < 0 ? ~inherited : inherited });
      }
      next[state + SKIP] = state;
      next[state + UNFOLDED] = -1;
    }
  }
}
